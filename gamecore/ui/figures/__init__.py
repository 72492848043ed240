"""Pictures with sliders, each named for its idea."""
