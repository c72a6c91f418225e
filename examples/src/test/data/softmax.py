"""Writes softmax.safetensors."""
import numpy as np
from safetensors.numpy import save_file

logits = np.random.default_rng(1).normal(0, 3, (3, 5)).astype(np.float32)
powers = np.exp(logits.astype(np.float64))
save_file({"logits": logits, "softmax": powers / powers.sum(axis=1, keepdims=True)}, "softmax.safetensors")
