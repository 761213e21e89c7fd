"""What each symbol means. A label writes one as `{σ}`, and it then explains itself on hover, focus or tap."""

GLOSSARY = {
    "σ": "Sigma, the state: one number for each neuron (pixel), +1 for ink and −1 for blank. 0 means unknown.",
    "ξ": "Xi, a memory: a stored pattern, with one number for each neuron.",
    "μ": "Mu numbers the memories, from 1 to K.",
    "N": "The number of neurons. A 28 × 28 picture has 784.",
    "K": "The number of memories.",
    "m_μ": "The overlap of the state with memory μ: the pixels that agree, less those that differ.",
    "F": (
        "The interaction function. It turns an overlap into a reward: the steeper it is, the more the best match wins."
    ),
    "F′": "The slope of F. It turns a memory's overlap into its activation.",
    "f": "The activation function of a feed-forward network's hidden layer. For the memory's twin, f = F′.",
    "n": "The power in F(x) = xⁿ. Hopfield's classical network has n = 2; a larger n favours the best match more.",
    "a_μ": "The activation of memory μ, F′ of its overlap: how strongly that memory responds to the state.",
    "h_i": "The field on neuron i: every memory's value there, weighted by its activation, added up.",
    "E": "The energy: minus the sum of F over all overlaps. It is low where the state matches a memory.",
    "T": "The temperature. The classifier divides its overlaps by T, so a higher T demands a closer match.",
    "T_ij": "Hopfield's coupling between neurons i and j: the sum over memories of ξ_i ξ_j.",
    "β": "Beta, the sharpness of an exponential or a softmax. Large β listens to the best match alone.",
    "ε": "Epsilon: how far from 0 the label neurons start.",
    "q": "A graded state, with grey pixels. In a transformer it is the query.",
}
