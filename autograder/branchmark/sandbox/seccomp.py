"""The system calls that a worker may make: those that computing in Python needs."""

from __future__ import annotations

import errno
import os
import tempfile
from functools import cache

from branchmark.sandbox.inside.kernel import OWN_PID

_ALLOWED = """
    read write readv writev pread64 pwrite64 lseek _llseek close close_range dup dup2 dup3
    creat stat fstat lstat newfstatat statx stat64 fstat64 lstat64 fstatat64
    access faccessat faccessat2 readlink readlinkat getdents getdents64 getcwd chdir fchdir umask
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 ftruncate fsync fdatasync
    brk mmap mmap2 munmap mremap mprotect madvise futex futex_time64 membarrier
    set_robust_list set_tid_address rseq sched_yield sched_getaffinity getcpu
    rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait
    sigaltstack restart_syscall setitimer getitimer alarm pause nanosleep clock_nanosleep
    clock_gettime clock_gettime64 clock_getres gettimeofday time times getrusage
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait
    getpid getppid gettid getuid geteuid getgid getegid getgroups getpgrp getrlimit setrlimit
    pipe pipe2 statfs fstatfs getrandom uname sysinfo wait4 waitid exit exit_group
"""
# Anything unlisted seems not to exist, which makes the C library try an older call.
# These get an error that a student can make sense of.
_REFUSED = """
    socket socketpair fork vfork execve execveat chmod fchmod fchmodat truncate link linkat
    symlink symlinkat utimensat setsid setpgid
"""
_CLONE_THREAD = 0x10000
_FCNTL_COMMANDS = (0, 1, 2, 3, 4, 1030)  # Duplicating a descriptor, and its flags.
_IOCTL_REQUESTS = (0x5401, 0x5413, 0x5421, 0x5450, 0x5451)  # Asking about a terminal, and flags.


@cache
def seccomp_filter() -> bytes:
    """A BPF program, or nothing where libseccomp is missing."""
    try:
        import pyseccomp
    except (ImportError, RuntimeError, OSError, AttributeError):
        return b""
    rules = pyseccomp.SyscallFilter(pyseccomp.ERRNO(errno.ENOSYS))
    allow, refuse = pyseccomp.ALLOW, pyseccomp.ERRNO(errno.EPERM)

    def add(action: int, name: str, *condition: int) -> None:
        number = pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, name)
        if number != -1:  # This libseccomp is older than the call.
            rules.add_rule(action, number, *([pyseccomp.Arg(*condition)] if condition else []))

    for name in _ALLOWED.split():
        add(allow, name)
    for name in _REFUSED.split():
        add(refuse, name)
    # Before Linux 6.2, Landlock lets a file that may only be read be emptied as it is opened.
    for name, flags in (("open", 1), ("openat", 2)):
        add(allow, name, flags, pyseccomp.MASKED_EQ, os.O_TRUNC, 0)
        for mode in (os.O_WRONLY, os.O_RDWR):
            add(allow, name, flags, pyseccomp.MASKED_EQ, os.O_ACCMODE, mode)
    add(allow, "clone", 0, pyseccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD)
    add(refuse, "clone", 0, pyseccomp.MASKED_EQ, _CLONE_THREAD, 0)
    for name in ("kill", "tgkill"):
        add(allow, name, 0, pyseccomp.EQ, OWN_PID)
        add(refuse, name, 0, pyseccomp.NE, OWN_PID)
    add(allow, "prlimit64", 0, pyseccomp.EQ, 0)
    for command in _FCNTL_COMMANDS:
        add(allow, "fcntl", 1, pyseccomp.EQ, command)
    for request in _IOCTL_REQUESTS:
        add(allow, "ioctl", 1, pyseccomp.EQ, request)
    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()
