"""Writes the encoder as an int8 ONNX graph for one message.

The usual dynamic quantisation gives all tokens one scale, through which a question would change how its
message is read. Here each token has its own scale and the message attends to a slice of itself, so its
logits are the same to the bit.
"""

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from encoder import EXCLUDED, Encoder, Layer, barred_answers
from heads import HEADS, KINDS, TOTAL
from matching import Matching, read_depth
from nibbles import MIDDLE, Nibbles

# Without VNNI, x86 adds pairs of products in 16 bits, which larger weights could overflow.
WEIGHT_LEVELS = 64
# Steps this coarse take about five bits a weight once the file is compressed, which pays for deeper models.
STEPS_IN_A_DEVIATION = 8
END = 1 << 30

Operand = str | Tensor | np.generic | float | list[int]


def _quantised(matrix: Tensor) -> tuple[Tensor, Tensor]:
    scales = (matrix.abs().amax(1) / WEIGHT_LEVELS).maximum(matrix.std(1) / STEPS_IN_A_DEVIATION)
    return (matrix / scales[:, None]).round().to(torch.int8), scales


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def _name(self, operand: Operand) -> str:
        if isinstance(operand, str):
            return operand
        array = operand.detach().numpy() if isinstance(operand, Tensor) else np.asarray(operand)
        array = array.astype(np.float32) if array.dtype == np.float64 else array
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def __call__(self, operator: str, *operands: Operand, **attributes: object) -> str:
        output = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, list(map(self._name, operands)), [output], **attributes))
        return output

    def norm(self, states: str, module: nn.LayerNorm) -> str:
        return self("LayerNormalization", states, module.weight, module.bias, epsilon=module.eps)

    def gelu(self, states: str) -> str:
        return self("Gelu", states, domain="com.microsoft")

    def linear(self, states: str, module: nn.Linear) -> str:
        weights, scales = _quantised(module.weight)
        peaks = self("Max", self("ReduceMax", self("Abs", states), axes=[1]), 1e-6)
        steps = self("Div", peaks, 127.0)
        levels = self("QuantizeLinear", self("Div", states, steps), 1.0, np.uint8(128))
        product = self("MatMulInteger", levels, weights.T.contiguous(), np.uint8(128))
        scaled = self("Mul", self("Mul", self("Cast", product, to=TensorProto.FLOAT), steps), scales)
        return self("Add", scaled, module.bias)

    def float_linear(self, states: str, module: nn.Linear, temperature: float = 1) -> str:
        weights = self("Cast", (module.weight / temperature).half(), to=TensorProto.FLOAT)
        return self("Gemm", states, weights, module.bias / temperature, transB=1)


def _words(g: Graph, nibbles: Nibbles, kept: list[int], ids: str) -> str:
    packed = g("Cast", g("Gather", nibbles.packed()[kept], ids), to=TensorProto.FLOAT)
    high = g("Floor", g("Div", packed, 16.0))
    levels = g("Sub", g("Concat", high, g("Sub", packed, g("Mul", high, 16.0)), axis=1), MIDDLE)
    plain = g("Mul", levels, g("Gather", nibbles.steps[kept], ids))
    return g("Add", g("Mul", plain, nibbles.widths), nibbles.centre)


def _embed(g: Graph, model: Encoder, kept: list[int], ids: str, segments: str) -> str:
    is_word = g("Less", ids, [len(kept)])
    words = _words(g, model.nibbles, kept, g("Where", is_word, ids, [0]))
    kinds = g("Gather", model.kinds, g("Where", is_word, [0], g("Sub", ids, [len(kept)])))
    states = g("Where", g("Unsqueeze", is_word, [1]), words, kinds)
    positions = g("Cast", g("Slice", model.positions.half(), [0], g("Shape", ids)), to=TensorProto.FLOAT)
    return g.norm(g("Add", g("Add", states, positions), g("Gather", model.segments, segments)), model.norm)


def _layer(g: Graph, layer: Layer, states: str, length: str) -> str:
    width = layer.mix.in_features
    size = width // layer.heads
    parts = g("Reshape", g.linear(states, layer.qkv), [-1, 3, layer.heads, size])
    parts = g("Transpose", parts, perm=[1, 2, 0, 3])
    query, key, value = (g("Gather", parts, np.int64(index)) for index in range(3))

    def attend(queries: str, keys: str, values: str) -> str:
        scores = g("Mul", g("MatMul", queries, g("Transpose", keys, perm=[0, 2, 1])), size**-0.5)
        return g("MatMul", g("Softmax", scores), values)

    message = attend(*(g("Slice", part, [0], length, [1]) for part in (query, key, value)))
    # The question's side starts a token early, so that no runtime has to multiply empty matrices.
    question = attend(g("Slice", query, g("Sub", length, [1]), [END], [1]), key, value)
    seen = g("Concat", message, g("Slice", question, [1], [END], [1]), axis=1)
    seen = g("Reshape", g("Transpose", seen, perm=[1, 0, 2]), [-1, width])

    states = g.norm(g("Add", states, g.linear(seen, layer.mix)), layer.mix_norm)
    return g.norm(g("Add", states, g.linear(g.gelu(g.linear(states, layer.up)), layer.down)), layer.down_norm)


def _answer(g: Graph, model: Encoder, message: str, states: str, segments: str) -> str:
    outside = g("Gather", torch.tensor([EXCLUDED, 0]), segments)
    shares = g("Softmax", g("Add", g("Gemm", model.focus.weight[-1:], states, transB=1), outside))
    return g.gelu(g.linear(g("Concat", message, g("MatMul", shares, states), axis=1), model.answer))


def _barred(g: Graph, ids: str, vocabulary_size: int) -> str:
    """The kind of question is the greatest id, as kinds come after the vocabulary."""
    kind = g("Sub", g("ReduceMax", ids), [vocabulary_size - 1])
    kind = g("Where", g("Greater", kind, [0]), kind, [0])
    return g("Gather", torch.tensor([barred_answers(name) for name in (None, *KINDS)]), kind)


def _tokens(g: Graph, matching: Matching, kept: list[int], ids: str, states: str) -> str:
    """For each token: its rarity, the logits of `elsewhere` and `asks`, and then its state at unit length."""
    centred = g("Sub", states, matching.centre)
    rarity = g("Gather", matching.rarity[kept][:, None], ids)
    probes = [g.float_linear(centred, probe) for probe in (matching.elsewhere, matching.asks)]
    return g("Concat", rarity, *probes, g("Div", centred, g("ReduceL2", centred, axes=[1])), axis=1)


@torch.no_grad()
def build(model: Encoder, kept: list[int], temperatures: dict[str, float], matching: Matching) -> bytes:
    g = Graph()
    ids, segments = g("Reshape", "input_ids", [-1]), g("Reshape", "token_type_ids", [-1])
    length = g("Sub", g("Shape", ids), g("ReduceSum", segments))

    states = _embed(g, model, kept, ids, segments)
    for depth, layer in enumerate(model.layers):
        if depth == read_depth(model):
            _tokens(g, matching, kept, g("Slice", ids, [0], length), g("Slice", states, [0], length))
            g.nodes[-1].output[0] = "tokens"
        states = _layer(g, layer, states, length)

    message = g("Slice", states, [0], length)
    pooled = g("MatMul", g("Softmax", g("Gemm", model.focus.weight[:-1], message, transB=1)), message)
    logits = []
    for place, head in enumerate(HEADS):
        read = g("Gather", pooled, [place])
        if head == "y":
            read = _answer(g, model, read, states, segments)
        scores = g.float_linear(read, model.outputs[head], temperatures.get(head, 1))
        logits.append(g("Add", scores, _barred(g, ids, len(kept))) if head == "y" else scores)
    g("Concat", *logits, axis=1)
    g.nodes[-1].output[0] = "logits"

    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, [1, "n"])
        for name in ("input_ids", "token_type_ids")
    ]
    outputs = [
        helper.make_tensor_value_info("logits", TensorProto.FLOAT, [1, TOTAL]),
        helper.make_tensor_value_info("tokens", TensorProto.FLOAT, ["m", 3 + len(matching.centre)]),
    ]
    graph = helper.make_graph(g.nodes, "reader", inputs, outputs, g.constants)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()
