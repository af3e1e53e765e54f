//! `math.h`. The functions are `libm`'s, so that every platform gives the same bits.

use super::Call;
use super::table::{CSource, Header};
use crate::turboc::memory::{Format, Pointer};
use crate::turboc::types::Float;

const EDOM: i32 = 33;
pub const ERANGE: i32 = 34;

pub const HEADER: Header = Header {
    name: "math.h",
    text: include_str!("../include/math.h"),
    routines: &[routines! {
        "double sin(double x)" => |_, x| libm::sin(x),
        "double cos(double x)" => |_, x| libm::cos(x),
        "double tan(double x)" => |_, x| libm::tan(x),
        "double asin(double x)" => |call, x| checked(call, libm::asin(x)),
        "double acos(double x)" => |call, x| checked(call, libm::acos(x)),
        "double atan(double x)" => |_, x| libm::atan(x),
        "double atan2(double y, double x)" => |_, y, x| libm::atan2(y, x),
        "double sinh(double x)" => |call, x| checked(call, libm::sinh(x)),
        "double cosh(double x)" => |call, x| checked(call, libm::cosh(x)),
        "double tanh(double x)" => |_, x| libm::tanh(x),
        "double exp(double x)" => |call, x| checked(call, libm::exp(x)),
        "double log(double x)" => |call, x| logarithm(call, x, libm::log),
        "double log10(double x)" => |call, x| logarithm(call, x, libm::log10),
        "double pow(double x, double y)" => |call, x, y| power(call, x, y),
        "double pow10(int exponent)" => |_, exponent: i32| {
            format!("1e{exponent}").parse().unwrap_or(f64::NAN)
        },
        "double sqrt(double x)" => |call, x| checked(call, libm::sqrt(x)),
        "double hypot(double x, double y)" => |_, x, y| libm::hypot(x, y),
        "double ceil(double x)" => |_, x| libm::ceil(x),
        "double floor(double x)" => |_, x| libm::floor(x),
        "double fabs(double x)" => |_, x| libm::fabs(x),
        "double fmod(double x, double y)" => |_, x, y: f64| {
            if y == 0.0 { 0.0 } else { libm::fmod(x, y) }
        },
        "double ldexp(double x, int exponent)" => |call, x, exponent| {
            checked(call, libm::ldexp(x, exponent))
        },
        "double frexp(double x, int *exponent)" => |call, x, to| {
            let (fraction, exponent) = libm::frexp(x);
            call.put_ints(to, &[exponent]);
            fraction
        },
        "double modf(double x, double *whole)" => |call, x, to: Pointer| {
            let (fraction, whole) = libm::modf(x);
            call.store(to, Format::Float(Float::Double), whole);
            fraction
        },

        // Later compilers added these.
        "double round(double x)" => |_, x| libm::round(x),
        "double trunc(double x)" => |_, x| libm::trunc(x),
        "double log2(double x)" => |call, x| logarithm(call, x, libm::log2),
        "int isnan(double x)" => |_, x: f64| x.is_nan(),
        "int isinf(double x)" => |_, x: f64| x.is_infinite(),
        "double copysign(double x, double y)" => |_, x, y| libm::copysign(x, y),
        "double cbrt(double x)" => |_, x| libm::cbrt(x),
        "double fmin(double x, double y)" => |_, x, y| libm::fmin(x, y),
        "double fmax(double x, double y)" => |_, x, y| libm::fmax(x, y),
    }],
    sources: &[CSource {
        names: &[
            "poly", "lround", "sinf", "cosf", "tanf", "atan2f", "sqrtf", "powf", "fabsf", "floorf",
            "ceilf", "roundf", "fmodf", "sqrtl", "powl", "fabsl",
        ],
        file: "math.c",
        text: include_str!("../include/math.c"),
    }],
};

/// Sets `errno` for a result that is no number. One that is too large becomes `HUGE_VAL`.
pub fn checked(call: &mut Call, result: f64) -> f64 {
    if !result.is_finite() {
        call.set_errno(if result.is_nan() { EDOM } else { ERANGE });
    }
    result.clamp(f64::MIN, f64::MAX)
}

fn outside_domain(call: &mut Call, result: f64) -> f64 {
    call.set_errno(EDOM);
    result
}

fn logarithm(call: &mut Call, x: f64, log: fn(f64) -> f64) -> f64 {
    if x == 0.0 { outside_domain(call, f64::MIN) } else { checked(call, log(x)) }
}

fn power(call: &mut Call, x: f64, y: f64) -> f64 {
    match libm::pow(x, y) {
        result if x == 0.0 && y <= 0.0 => outside_domain(call, result.abs().min(f64::MAX)),
        result if result.is_nan() => outside_domain(call, 0.0),
        result => checked(call, result),
    }
}
