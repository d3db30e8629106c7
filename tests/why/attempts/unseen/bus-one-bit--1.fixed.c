bool pulls(tb_bus_node node, int round) {
    int32_t number = round < 32 ? node.value : node.priority;
    int k = 31 - round % 32;
    bool bit = ((uint32_t)number >> k) & 1;
    if (k == 31)
        return !bit; // sign bit
    return bit;
}
