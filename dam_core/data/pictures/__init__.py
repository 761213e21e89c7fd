"""From a picture file to ink on paper, and from that to a framed digit."""
