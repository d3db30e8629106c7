bool pulls(tb_bus_node node, int round) {
    uint64_t high = (uint64_t)((int64_t)node.value - INT32_MIN);
    uint64_t low = (uint64_t)((int64_t)node.priority - INT32_MIN);
    return (high << 32 | low) << round >> 63;
}
