"""What builds the site, probes upstream and measures. None of it is in the wheel."""
