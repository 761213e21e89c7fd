"""XOR and the other gates, as four memories of three neurons."""
