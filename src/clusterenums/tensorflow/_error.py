from clusterenums._base import ProtoEnum, wire


class ErrorCode(
    ProtoEnum,
    java_class="org.tensorflow.proto.error.Code",
    proto_type="tensorflow.error.Code",
):
    """The kind of failure behind a TensorFlow error.

    In Python it is the `error_code` of a `tf.errors.OpError`. In logs it is the prefix of a
    message: `RESOURCE_EXHAUSTED:`, or `Resource exhausted:` in older releases. Upstream calls it
    `tensorflow.error.Code`, and its codes and numbers are fixed to match gRPC's.

    ## Whether to retry

    - `UNAVAILABLE`: retry the call that failed, with a backoff.
    - `ABORTED`: start the whole sequence again.
    - `FAILED_PRECONDITION`: do not retry until you have fixed the state.

    Where several codes fit, the most specific is meant to win: `OUT_OF_RANGE`, `NOT_FOUND` or
    `ALREADY_EXISTS` before `FAILED_PRECONDITION`.

    ## Example

    ```pycon
    >>> from clusterenums.tensorflow import ErrorCode
    >>> ErrorCode.decode(8).exception_name
    'ResourceExhaustedError'
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]], [[tf/python/framework/errors_impl.py#L499]]
    """

    OK = wire(0)
    """The call succeeded: this is not an error.

    Source: [[xla/tsl/protobuf/error_codes.proto]]
    """

    CANCELLED = wire(1)
    """The operation was stopped before it finished, usually by its caller.

    Closing a session or a queue does this. So can the failure of a remote worker: in a cluster,
    look for an earlier error with another code.

    ```log
    Dequeue operation was cancelled
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]], [[tf/python/framework/errors_impl.py#L228]]
    """

    UNKNOWN = wire(2)
    """Something failed that gave too little information to choose a better code.

    It can also be an error from another process, of a kind that this one does not know.

    A `Traceback` in the message points to Python code, in `Dataset.from_generator` or
    `tf.numpy_function`. Some exceptions there get another code: a `ValueError` or `TypeError` gives
    `INVALID_ARGUMENT`.

    If cuDNN failed to initialize, look for the reason earlier in the log.

    ```log
    Failed to get convolution algorithm. This is probably because cuDNN failed to initialize
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]], [[tf/python/lib/core/py_func.cc]]
    """

    INVALID_ARGUMENT = wire(3)
    """An op was given input that is wrong in any state: a bad shape, type, index or format.

    Do not retry: compare the values in the message with your input. Labels and indices count from
    0. A bad index can stay hidden: `tf.gather` raises this error on a CPU, but returns 0 on a GPU
    and does not check under XLA.

    ```log
    Incompatible shapes: <shape> vs. <shape>
    Input to reshape is a tensor with <n> values, but the requested shape has <m>
    Matrix size-incompatible: In[0]: <shape>, In[1]: <shape>
    indices[<n>] = <index> is not in [0, <size>)
    Received a label value of <label> which is outside the valid range of [0, <n>).
    cannot compute <op> as input #<n>(zero-based) was expected to be a <type> tensor
    Cannot add tensor to the batch: number of elements does not match.
    Unknown image file format. One of <formats> required.
    You must feed a value for placeholder tensor '<name>' with dtype <type>
    No OpKernel was registered to support Op '<op>'
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]], [[tf/python/ops/array_ops.py#L4989]]
    """

    DEADLINE_EXCEEDED = wire(4)
    """Time ran out before the operation finished, though it may still have taken effect.

    The reply may only be late, so check before you repeat a write. The limit is often one that you
    set, such as `timeout_in_ms` in `RunOptions`. A session with that limit can also raise this code
    when its server is down.

    ```log
    Timed out waiting for notification
    Deadline Exceeded
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]]
    """

    NOT_FOUND = wire(5)
    """A file, a checkpoint key, an op or a kernel that was asked for does not exist.

    - **A file:** check the path on the machine that runs the op. For privacy, a service may also
      answer this way when you lack access. `except FileNotFoundError` does not catch it.
    - **A checkpoint:** pass its prefix. A missing key is a variable not saved under that name.
    - **An op:** load the library that defines it before you load the model.
    - **An algorithm:** every cuDNN convolution failed. If the next lines say
      `CUDNN_STATUS_ALLOC_FAILED`, see `RESOURCE_EXHAUSTED`.

    ```log
    NOT_FOUND: <path>; No such file or directory
    Unsuccessful TensorSliceReader constructor: Failed to find any matching files for <prefix>
    Key <name> not found in checkpoint
    Op type not registered '<op>' in binary running on <host>.
    Could not find device for node: <node>
    No algorithm worked!
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]], [[tf/python/training/saver.py#L1438]]
    """

    ALREADY_EXISTS = wire(6)
    """The file, directory or other thing to be created is already there.

    `tf.io.gfile.copy` and `tf.io.gfile.rename` replace a file only with `overwrite=True`. If
    `Dataset.cache` finds a lockfile and nothing else is using that cache, delete the lockfile.

    ```log
    There appears to be a concurrent caching iterator running - cache lockfile already exists
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]], [[tf/python/lib/io/file_io.py#L547]]
    """

    PERMISSION_DENIED = wire(7)
    """The caller is not allowed to do this, for example to read or write a file.

    It is not meant for a used-up quota (`RESOURCE_EXHAUSTED`) or an unknown caller
    (`UNAUTHENTICATED`). Yet TensorFlow's HTTP client reports both 401 and 403 this way, so check
    the credentials too.

    ```log
    PERMISSION_DENIED: <path>; Permission denied
    Error executing an HTTP request: HTTP response code 401
    Error executing an HTTP request: HTTP response code 403
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]], [[xla/tsl/platform/cloud/curl_http_request.cc]]
    """

    UNAUTHENTICATED = wire(16)
    """The request has no valid credentials.

    TensorFlow's HTTP client reports a 401 as `PERMISSION_DENIED` instead. This code is declared out
    of order, so never use an ordinal as an error code.

    Source: [[xla/tsl/protobuf/error_codes.proto]], [[xla/tsl/platform/cloud/curl_http_request.cc]]
    """

    RESOURCE_EXHAUSTED = wire(8)
    """Something ran out: GPU or host memory, disk space, file handles or a quota.

    The tensor in the message is the one that did not fit, and need not be the largest.

    - Use a smaller batch, or smaller weights.
    - Look for another process on the GPU. By default TensorFlow takes nearly all of a GPU's memory;
      with `TF_FORCE_GPU_ALLOW_GROWTH=true` or `tf.config.experimental.set_memory_growth` it takes
      memory as needed.
    - In a session, set `report_tensor_allocations_upon_oom` in `RunOptions` to list what holds the
      memory. This does not work in eager mode.

    A full GPU can also show as `INTERNAL` or `NOT_FOUND`.

    ```log
    OOM when allocating tensor with shape<shape> and type <type> on <device> by allocator <name>
    Hint: If you want to see a list of allocated tensors when OOM happens
    RESOURCE_EXHAUSTED: <path>; No space left on device
    RESOURCE_EXHAUSTED: <path>; Too many open files
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]], [[tf/python/framework/errors_impl.py#L368]]
    """

    FAILED_PRECONDITION = wire(9)
    """The call is valid, but something must be set up or fixed before it can work.

    Often a variable, table or iterator has not been initialized: run its initializer first. It is
    also the code for removing a directory that is not empty, for a file where a directory is
    needed, and for a REST request whose condition does not hold.

    ```log
    Attempting to use uninitialized value <name>
    Could not find variable <name>. This could mean that the variable has been deleted.
    Table not initialized.
    GetNext() failed because the iterator has not been initialized.
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]], [[tf/python/framework/errors_impl.py#L384]]
    """

    ABORTED = wire(10)
    """The operation was given up because something changed under it, such as a worker restarting.

    It is meant for concurrent actions that clash, as in a failed transaction or sequence check.
    After a worker restarts, create a new session and restore a checkpoint. `MonitoredSession`
    creates a new session by itself, without end.

    A remote file operation that has used up its retries also ends with this code.

    ```log
    Session <handle> is not found.
    Session handle is not found: <handle>. Possibly this worker ("<task>") just restarted.
    All <n> retry attempts failed. The last failure: <message>
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]],
    [[tf/python/training/monitored_session.py#L1312]]
    """

    OUT_OF_RANGE = wire(11)
    """A read went past the end of a dataset, a queue or a file; for a dataset that is normal.

    A Python `for` loop ends on it, and the first line below, from older releases, is then harmless.
    If the end comes too early, add `repeat()` or take fewer steps. Unlike `INVALID_ARGUMENT`, the
    same read can work later, if the data grows.

    From a checkpoint, `Read less bytes than requested` means that its data file was cut short.

    ```log
    Local rendezvous is aborting with status: OUT_OF_RANGE: End of sequence
    End of sequence
    FIFOQueue '<name>' is closed and has insufficient elements
    OUT_OF_RANGE: Read less bytes than requested
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]], [[tf/python/data/ops/iterator_ops.py#L827]]
    """

    UNIMPLEMENTED = wire(12)
    """This build or device does not support what was asked, or has it turned off.

    - **A cast:** text reached an op that needs numbers. Use `tf.strings.to_number` or a table.
    - **A scheme:** load a plugin for that file system, or copy the data.
    - **The DNN library:** cuDNN failed to initialize. Look for the reason earlier in the log.

    ```log
    Cast string to float is not supported
    File system scheme '<scheme>' not implemented
    DNN library is not found.
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]]
    """

    INTERNAL = wire(13)
    """Something that the runtime relies on did not hold, such as a GPU call that should not fail.

    It is meant for serious faults, and upstream advises against catching it. First check for a full
    GPU: a `Dst tensor` that is not initialized has no memory, so see `RESOURCE_EXHAUSTED`.

    ```log
    Failed copying input tensor from <device> to <device> in order to run <op>
    Dst tensor is not initialized.
    Blas xGEMV launch failed
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]], [[tf/python/framework/errors_impl.py#L455]],
    [[tf/core/common_runtime/gpu/gpu_util.cc]]
    """

    UNAVAILABLE = wire(14)
    """A worker, parameter server or other service cannot be reached, probably only for now.

    Read the log of the task that the message names after `From` or `remote target`. Once that task
    has restarted, an old session gets `ABORTED`.

    `MonitoredSession` answers both codes with a new session, without end, and logs this only at
    INFO level, so a job can seem to hang. `ClusterCoordinator` raises this code for a lost
    parameter server: bring that back, then restart the coordinator from a checkpoint.

    ```log
    Stream removed (Socket closed)
    UNAVAILABLE: Socket closed
    failed to connect to all addresses
    An error was raised. This may be due to a preemption in a connected worker or parameter server.
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]],
    [[tf/python/training/monitored_session.py#L1312]],
    [[tf/python/distribute/coordinator/cluster_coordinator.py#L1432]]
    """

    DATA_LOSS = wire(15)
    """Stored data is corrupt or cut short, or is being read as the wrong format.

    It is meant for loss that cannot be recovered, but the file may be intact:

    - **`corrupted record at 0`:** check that it is a TFRecord file, and give a `compression_type`
      if it is compressed.
    - **`not an sstable`:** pass the checkpoint's prefix, not the name of its data file.

    Otherwise, write or copy the file again, or skip bad data with `Dataset.ignore_errors()`.

    ```log
    corrupted record at <offset>
    truncated record at <offset>
    not an sstable (bad magic number)
    Checksum does not match: stored <crc> vs. calculated on the restored bytes <crc>
    ```

    Source: [[xla/tsl/protobuf/error_codes.proto]], [[tf/python/framework/errors_impl.py#L481]]
    """

    DO_NOT_USE_RESERVED_FOR_FUTURE_EXPANSION_USE_DEFAULT_IN_SWITCH_INSTEAD_ = wire(20)
    """A placeholder that is not an error, and that no code should use.

    Give a C++ `switch` a `default:` case instead, so that it still compiles when a code is added.
    Its number may change, and gRPC does not have it.

    Source: [[xla/tsl/protobuf/error_codes.proto]]
    """

    @property
    def exception_name(self) -> str | None:
        """The class in `tf.errors` that Python raises for this code, or `None` if it has none.

        Source: [[tf/python/framework/errors_impl.py#L499]]
        """
        if self.name == "OK" or self.name.startswith("DO_NOT_USE"):
            return None
        return self.name.title().replace("_", "") + "Error"
