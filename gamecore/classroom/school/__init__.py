"""Classes, their pupils, and each pupil's answer sheets."""
