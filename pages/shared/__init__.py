"""What several pages show: the cue, trained models, long runs and a few figures."""
