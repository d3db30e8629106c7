bool pulls(tb_bus_node node, int round) {
    int32_t number = round < 32 ? node.value : node.priority;
    int place = 31 - round % 32;
    bool bit = ((uint32_t)number >> place) & 1;
    if (round % 32 == 0)
        return !bit;
    return bit;
}
