"""torch's tensors."""

from collections.abc import Callable, Iterator
from typing import Any

from grader.values.limits import NOT_A_MESSAGE, WireError, require_sendable
from grader.values.optional_libraries import as_array, is_tensor
from grader.values.types.arrays import compare_arrays
from grader.values.value_type import Copying, Decoder, Encoder, Expectation, ValueType

_USUAL_DTYPES = ("torch.float32", "torch.int64", "torch.bool")  # what `torch.tensor` chooses


class TensorType(ValueType):
    """Tensors. A copy is on the CPU, and keeps the dtype, `requires_grad` and `grad`."""

    library = "torch"
    kinds = ("tensor",)
    is_mutable = True

    def convert(self, value: Any, copying: Copying) -> Any:
        if not is_tensor(value):
            return NotImplemented
        require_sendable(value.numel() // 2)  # most have half as many bytes as a float
        if self.library in copying.libraries:
            return value
        return self.table.convert(as_array(value), copying)

    def encode(self, value: Any, encoder: Encoder) -> list[Any]:
        gradient = value.grad if value.is_leaf else None
        arrays = [as_array(each) for each in (value, gradient) if each is not None]
        flat = [array.reshape(1, *array.shape) for array in arrays]  # so that none is a number
        is_bfloat = "bfloat" in str(value.dtype)
        flags = is_bfloat, _is_parameter(value), value.requires_grad
        return [self.tag, *flags, *encoder.encode_items(flat)]

    def decode(self, fields: list[Any], decoder: Decoder) -> Any:
        import torch

        is_bfloat, is_parameter, requires_grad, *arrays = fields
        if len(arrays) not in (1, 2):
            raise WireError(NOT_A_MESSAGE)
        tensors = [torch.from_numpy(array[0, ...]) for array in decoder.decode_items(arrays)]
        tensor, *gradients = [each.bfloat16() for each in tensors] if is_bfloat else tensors
        if is_parameter:
            tensor = torch.nn.Parameter(tensor, requires_grad)
        tensor.grad = gradients[0] if gradients else None
        return tensor.requires_grad_(requires_grad)

    def compare(self, value: Any, expectation: Expectation) -> None:
        compare_arrays(self.table, value, expectation)

    def scalars(self, value: Any) -> Iterator[Any]:
        return self.table.scalars(as_array(value))

    def copy(self, value: Any) -> Any:
        copy = value.detach().clone().requires_grad_(value.requires_grad)
        if _is_parameter(value):
            copy = type(value)(copy, value.requires_grad)
        if value.is_leaf and value.grad is not None:
            copy.grad = value.grad.detach().clone()
        return copy

    def overwrite(self, value: Any, new: Any) -> bool:
        if (value.shape, value.dtype) == (new.shape, new.dtype):
            value.data.copy_(new.data)  # its views change with it
        else:
            value.data = new.data
        if value.is_leaf:
            value.requires_grad_(new.requires_grad)
            value.grad = None if new.grad is None else new.grad.clone()
        return True

    def show(self, value: Any, depth: int) -> str:
        return self.table.show(as_array(value), depth)

    def describe(self, value: Any) -> str:
        return f"a tensor of shape {tuple(value.shape)}"

    def as_code(self, value: Any, code_of: Callable[[Any], str]) -> str:
        array = as_array(value)
        if array.dtype.kind == "f":  # the shortest digits that give the same float32
            array = array.astype(str).astype(float)
        dtype = "" if str(value.dtype) in _USUAL_DTYPES else f", dtype={value.dtype}"
        requires_grad = ", requires_grad=True" if value.requires_grad else ""
        return f"torch.tensor({code_of(array.tolist())}{dtype}{requires_grad})"

    def size(self, value: Any) -> int:
        return int(value.numel())


def _is_parameter(tensor: Any) -> bool:
    return type(tensor).__name__ == "Parameter"
