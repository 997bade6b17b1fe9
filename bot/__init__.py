"""The gammonhost bot: storage, the host, its words and its two front ends."""
