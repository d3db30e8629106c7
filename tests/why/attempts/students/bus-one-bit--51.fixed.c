static bool bit(int32_t x, int k) {
    return ((uint32_t)x >> k) & 1;
}

bool pulls(tb_bus_node node, int round) {
    if (round == 0)
        return node.value >= 0;
    else if (round < 32)
        return bit(node.value, 31 - round);
    else if (round == 32)
        return node.priority >= 0;
    else
        return bit(node.priority, 63 - round);
}
