//! The vector back ends: which exist, which this CPU has, and running a kernel on one.

use std::fmt;

use fearless_simd::{Level, Simd};

/// An instruction set that the kernels can run on. All give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// 512-bit vectors: Intel from Ice Lake, AMD from Zen 4.
    Avx512,
    /// 256-bit vectors: most x86-64 CPUs made since 2015.
    Avx2,
    /// What every CPU of the target has: SSE2 on x86-64, NEON on Arm.
    Portable,
}

impl Backend {
    /// The back ends that this CPU can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        SimdLevel::available().map(SimdLevel::backend)
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Portable => "portable",
        })
    }
}

/// Work that is written once and compiled for each back end.
///
/// `run` and everything hot below it must be `#[inline(always)]`: only code inlined into the
/// dispatcher is compiled with the wider instructions.
pub trait Kernel {
    fn run<S: Simd>(self, simd: S);
}

/// A back end that this CPU is known to have.
#[derive(Clone, Copy, Debug)]
pub struct SimdLevel {
    backend: Backend,
    level: Level,
}

impl SimdLevel {
    pub fn new(backend: Backend) -> Option<Self> {
        let level: Option<Level> = match backend {
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512 => Level::new().as_avx512().map(Level::Avx512),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(not(target_arch = "x86_64"))]
            Backend::Avx512 | Backend::Avx2 => None,
            Backend::Portable => return Some(Self::portable()),
        };
        level.map(|level| Self { backend, level })
    }

    pub fn available() -> impl Iterator<Item = Self> {
        [Backend::Avx512, Backend::Avx2, Backend::Portable].into_iter().filter_map(Self::new)
    }

    #[inline(always)]
    pub fn portable() -> Self {
        Self { backend: Backend::Portable, level: Level::baseline() }
    }

    pub fn fastest() -> Self {
        Self::available().next().expect("every CPU has the portable back end")
    }

    pub fn backend(self) -> Backend {
        self.backend
    }

    #[inline(always)]
    pub fn run(self, kernel: impl Kernel) {
        match self.level {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(simd) => run_on(simd, kernel),
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(simd) => run_on(simd, kernel),
            // Spelt out because `dispatch!` would also compile an SSE4.2 copy that is never chosen.
            #[cfg(target_arch = "x86_64")]
            level => run_on(level.as_sse2().expect("SSE2 is part of x86-64"), kernel),
            #[cfg(not(target_arch = "x86_64"))]
            level => fearless_simd::dispatch!(level, simd => run_on(simd, kernel)),
        }
    }
}

#[inline(never)]
fn run_on<S: Simd>(simd: S, kernel: impl Kernel) {
    simd.vectorize(
        #[inline(always)]
        || kernel.run(simd),
    );
}
