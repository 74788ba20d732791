"""Runs a pretrained BERT-style encoder from its safetensors file, through ONNX Runtime in int8."""

import json
import struct
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import quantize_dynamic
from tokenizers import Tokenizer

HEADS = 12
BATCH_TOKENS = 512


@dataclass(frozen=True)
class Teacher:
    repository: str
    revision: str
    layers: int
    width: int

    def download(self, file):
        return hf_hub_download(self.repository, file, revision=self.revision)


MULTILINGUAL = Teacher(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42", 12, 384
)
# The lower layers hold what a word means. The upper ones serve the masked-word task.
CHINESE = Teacher("google-bert/bert-base-chinese", "8f23c25b06e129b6c986331a13d8d025a92cf0ea", 5, 768)


def read_weights(path):
    with open(path, "rb") as file:
        (length,) = struct.unpack("<Q", file.read(8))
        header = json.loads(file.read(length))

    def plain(name):
        return name.removeprefix("bert.").replace("gamma", "weight").replace("beta", "bias")

    return {
        plain(name): np.memmap(path, np.float32, "r", 8 + length + entry["data_offsets"][0], tuple(entry["shape"]))
        for name, entry in header.items()
        if entry.get("dtype") == "F32"
    }


class Graph:
    """Takes texts of one length, as the sums of their token, position and type vectors, and mean-pools them."""

    def __init__(self, teacher, weights):
        self.teacher, self.weights, self.nodes, self.constants = teacher, weights, [], []

    def op(self, kind, *inputs, **attributes):
        output = f"t{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def constant(self, value, dtype=np.float32):
        name = f"c{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.array(value, dtype), name))
        return name

    def linear(self, x, name):
        product = self.op("MatMul", x, self.constant(self.weights[f"{name}.weight"].T))
        return self.op("Add", product, self.constant(self.weights[f"{name}.bias"]))

    def normalise(self, x, name):
        scale, shift = (self.constant(self.weights[f"{name}.{part}"]) for part in ("weight", "bias"))
        return self.op("LayerNormalization", x, scale, shift, epsilon=1e-12)

    def attend(self, x, name):
        size = self.teacher.width // HEADS

        def heads(part, order):
            shape = self.constant([0, 0, HEADS, size], np.int64)
            return self.op("Transpose", self.op("Reshape", self.linear(x, f"{name}.{part}"), shape), perm=order)

        scores = self.op("MatMul", heads("query", [0, 2, 1, 3]), heads("key", [0, 2, 3, 1]))
        shares = self.op("Softmax", self.op("Mul", scores, self.constant(size**-0.5)))
        mixed = self.op("Transpose", self.op("MatMul", shares, heads("value", [0, 2, 1, 3])), perm=[0, 2, 1, 3])
        return self.op("Reshape", mixed, self.constant([0, 0, self.teacher.width], np.int64))

    def layer(self, x, name):
        attended = self.linear(self.attend(x, f"{name}.attention.self"), f"{name}.attention.output.dense")
        x = self.normalise(self.op("Add", x, attended), f"{name}.attention.output.LayerNorm")
        widened = self.op("Gelu", self.linear(x, f"{name}.intermediate.dense"))
        narrowed = self.linear(widened, f"{name}.output.dense")
        return self.normalise(self.op("Add", x, narrowed), f"{name}.output.LayerNorm")

    def build(self):
        x = self.normalise("tokens", "embeddings.LayerNorm")
        for index in range(self.teacher.layers):
            x = self.layer(x, f"encoder.layer.{index}")
        pooled = self.op("ReduceMean", x, self.constant([1], np.int64), keepdims=0)

        inputs = [helper.make_tensor_value_info("tokens", TensorProto.FLOAT, ["texts", "length", self.teacher.width])]
        outputs = [helper.make_tensor_value_info(pooled, TensorProto.FLOAT, ["texts", self.teacher.width])]
        body = helper.make_graph(self.nodes, "encoder", inputs, outputs, self.constants)
        return helper.make_model(body, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)


def open_session(model):
    with tempfile.TemporaryDirectory() as folder:
        whole, small = Path(folder, "float.onnx"), Path(folder, "int8.onnx")
        onnx.save(model, whole)
        quantize_dynamic(
            whole,
            small,
            per_channel=True,
            reduce_range=True,
            op_types_to_quantize=["MatMul"],
            extra_options={"MatMulConstBOnly": True},
        )
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        return onnxruntime.InferenceSession(small.read_bytes(), options)


def encode(teacher, words):
    weights = read_weights(teacher.download("model.safetensors"))
    session = open_session(Graph(teacher, weights).build())
    settings = Tokenizer.from_file(teacher.download("tokenizer.json"))
    settings.padding = None
    tokenizer = settings.compile()

    by_length = defaultdict(list)
    for row, word in enumerate(words):
        ids = list(tokenizer.encode(word).ids)
        by_length[len(ids)].append((row, ids))

    vectors = np.zeros((len(words), teacher.width), np.float32)
    for length, group in by_length.items():
        places = weights["embeddings.position_embeddings.weight"][:length]
        size = BATCH_TOKENS // length
        for start in range(0, len(group), size):
            rows, ids = zip(*group[start : start + size])
            tokens = weights["embeddings.word_embeddings.weight"][np.array(ids)] + places
            tokens += weights["embeddings.token_type_embeddings.weight"][0]
            vectors[list(rows)] = session.run(None, {"tokens": np.asarray(tokens)})[0]
    return vectors
