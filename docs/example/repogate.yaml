# A small project with faults for repogate to find. This file makes its folder the root.
matrices: conformance.md
