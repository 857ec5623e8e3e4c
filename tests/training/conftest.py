import os

import jax

# These tests run each compiled function only a few times, so compiling is most of their cost.
jax.config.update("jax_disable_most_optimizations", True)
os.environ.setdefault(
    "XLA_FLAGS", "--xla_cpu_use_fusion_emitters=false --xla_cpu_parallel_codegen_split_count=1"
)
