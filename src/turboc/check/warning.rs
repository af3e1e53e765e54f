//! Warnings. Each is of something that Turbo C let through and that is very likely a bug. Old style
//! is no bug.

use super::Checker;
use super::convert::Purpose;
use super::scope::Symbol;
use super::types::CHAR;
use crate::turboc::diagnostic::Diagnostic;
use crate::turboc::library;
use crate::turboc::model::{Model, Reach};
use crate::turboc::parse::syntax::{self, Binary, Kind as Written, Name, StatementKind};
use crate::turboc::source::Place;
use crate::turboc::tree::{Comparison, Expression, Kind};
use crate::turboc::types::{Float, Type};

const MOST_WARNINGS: usize = 20;

/// One `%...` of a format.
struct Conversion {
    text: String,
    /// How many `*` of `printf`'s it has, each of which takes an `int`.
    stars: usize,
    /// `h`, `l` or `L`.
    length: Option<u8>,
    letter: u8,
}

impl Checker<'_> {
    pub(super) fn warn(&mut self, warning: Diagnostic) {
        let warnings = &self.program.warnings;
        let is_new = warnings.iter().all(|earlier| earlier.place != warning.place);
        if is_new && warnings.len() < MOST_WARNINGS && !self.is_built_in(warning.place) {
            self.program.warnings.push(warning);
        }
    }

    /// A long number given to a far pointer is an address, as in `screen = 0xB8000000`.
    pub(super) fn warn_of_number_for_pointer(
        &mut self,
        value: &Expression,
        ty: &Type,
        purpose: Purpose,
    ) {
        let is_far = !matches!(ty, Type::Pointer(_, Reach::Near));
        let is_address = match value.kind {
            Kind::Int(number) => {
                number == 0 || is_far && !(0..0x400).contains(&number) || number > 0xffff
            }
            // The function may have no stated type, as in old C.
            Kind::Call { ref callee, .. } => !matches!(callee.kind, Kind::Routine(_)),
            _ => is_far && self.size(&value.ty) > self.model.int_size(),
        };
        if is_address || matches!(purpose, Purpose::Unchecked) {
            return;
        }
        let message = format!("{} is {}, and is given a number", purpose.subject(), self.a(ty));
        let warning = Diagnostic::warning(value.place, message);
        self.warn(match (ty.element(), &value.kind) {
            (Some(&CHAR), Kind::Int(32..127)) => warning.note("a string goes in double quotes"),
            (Some(&CHAR), _) => warning.note("sprintf makes a string of a number"),
            (Some(target), _) if *target == value.ty => warning.note("is a '&' missing?"),
            _ => warning,
        });
    }

    pub(super) fn warn_of_pointer_for_number(
        &mut self,
        value: &Expression,
        ty: &Type,
        purpose: Purpose,
    ) {
        let is_null =
            matches!(&value.kind, Kind::Convert(number) if matches!(number.kind, Kind::Int(0)));
        let is_stored =
            matches!(purpose, Purpose::Assignment | Purpose::Result) && self.size(ty) > 1;
        if is_null || matches!(purpose, Purpose::Unchecked) || is_stored && !is_string(value) {
            return;
        }
        let given = if is_string(value) { "a string".to_owned() } else { self.a(&value.ty) };
        let message = format!("{} is {}, and is given {given}", purpose.subject(), self.a(ty));
        self.warn(Diagnostic::warning(value.place, message));
    }

    pub(super) fn warn_of_compared_string(
        &mut self,
        left: &Expression,
        right: &Expression,
        place: Place,
    ) {
        let other = if is_string(left) { right } else { left };
        if is_string(left) || is_string(right) {
            let advice = match other.ty {
                Type::Pointer(..) => "to compare its text, use strcmp",
                _ if matches!(other.kind, Kind::Int(0)) => return,
                _ => "a character goes in single quotes",
            };
            self.warn(Diagnostic::warning(place, "this compares a string's address").note(advice));
        }
    }

    /// `if (a = 0)`. Anything but a constant is often assigned on purpose.
    pub(super) fn warn_of_assignment(
        &mut self,
        written: &syntax::Expression,
        checked: &Expression,
    ) {
        match (&written.kind, &checked.kind) {
            (Written::Assign(None, ..), Kind::Assign { value, .. })
                if matches!(value.kind, Kind::Int(_) | Kind::Float(_)) =>
            {
                let message = "this '=' assigns, so the test always comes out the same";
                self.warn(
                    Diagnostic::warning(written.place, message).note("to compare, write '=='"),
                );
            }
            (
                Written::Binary(Binary::And | Binary::Or, x, y),
                Kind::And(left, right) | Kind::Or(left, right),
            ) => {
                self.warn_of_assignment(x, left);
                self.warn_of_assignment(y, right);
            }
            _ => {}
        }
    }

    pub(super) fn warn_of_no_effect(&mut self, written: &syntax::Expression) {
        let warning = |message| Diagnostic::warning(written.place, message);
        match &written.kind {
            Written::Binary(Binary::Compare(Comparison::Equal), ..) => {
                self.warn(
                    warning("this '==' compares, and changes nothing".to_owned())
                        .note("to assign, write '='"),
                );
            }
            Written::Name(name) => {
                let is_function = match self.lookup(name).ok().flatten() {
                    Some(entry) => matches!(entry.symbol, Symbol::Functions(_)),
                    None => library::find(&name.text).is_some(),
                };
                if is_function {
                    self.warn(warning(format!(
                        "'{}' is not called without ( ) after it",
                        name.text
                    )));
                }
            }
            _ => {}
        }
    }

    pub(super) fn warn_of_empty_if(&mut self, then: &syntax::Statement, place: Place) {
        if matches!(then.kind, StatementKind::Empty) && then.place.line == place.line {
            self.warn(Diagnostic::warning(
                then.place,
                "this ';' ends the if, which then controls nothing",
            ));
        }
    }

    pub(super) fn warn_of_misspelt_case(&mut self, label: &Name) {
        let is_case =
            label.text.strip_prefix("case").is_some_and(|number| number.parse::<u32>().is_ok());
        if is_case || label.text.len() < 9 && strsim::osa_distance(&label.text, "default") <= 1 {
            let message =
                format!("'{}' is a label for goto, and no case of the switch", label.text);
            self.warn(Diagnostic::warning(label.place, message));
        }
    }

    /// Takes the arguments of any routine, of which `fixed` come before its `...`.
    pub(super) fn warn_of_format(&mut self, routine: &str, arguments: &[Expression], fixed: usize) {
        let is_scanf = routine.ends_with("scanf");
        if routine.starts_with('v') || !is_scanf && !routine.ends_with("printf") || fixed == 0 {
            return;
        }
        let Some((format, rest)) = arguments.get(fixed - 1..).and_then(<[_]>::split_first) else {
            return;
        };
        let Some(text) = string_bytes(format) else { return };
        let mut rest = rest.iter();
        for conversion in conversions(text, is_scanf) {
            let Some(argument) = rest.nth(conversion.stars) else {
                let message = format!("there is no argument for the format's {}", conversion.text);
                return self.warn(Diagnostic::warning(format.place, message));
            };
            let wanted = match is_scanf {
                true => self.scanf_misfit(&conversion, &argument.ty),
                false => self.printf_misfit(&conversion, &argument.ty).map(String::from),
            };
            if let Some(wanted) = wanted {
                let message = format!(
                    "{} needs {wanted}, and this is {}",
                    conversion.text,
                    self.a(&argument.ty)
                );
                let warning = Diagnostic::warning(argument.place, message);
                let lacks_address = is_scanf && argument.ty.element().is_none();
                self.warn(if lacks_address {
                    warning.note("write '&' before the variable")
                } else {
                    warning
                });
            }
        }
    }

    /// What the conversion needs, if `ty` is not that.
    fn printf_misfit(&self, conversion: &Conversion, ty: &Type) -> Option<&'static str> {
        let is_long =
            conversion.length == Some(b'l') || matches!(conversion.letter, b'D' | b'U' | b'O');
        let is_wide = self.size(ty) > self.model.int_size();
        match (conversion.letter.to_ascii_lowercase(), ty) {
            (b'e' | b'f' | b'g', Type::Float(float)) => ((*float == Float::Extended)
                != (conversion.length == Some(b'L')))
            .then_some("another size of number"),
            (b'e' | b'f' | b'g', _) => Some("a float or a double"),
            (b's', Type::Pointer(target, _)) if !matches!(**target, Type::Float(_)) => None,
            (b's', _) => Some("a string"),
            (b'p' | b'n', _) => None,
            (b'c', Type::Pointer(..)) => Some("a character"),
            (_, Type::Int(_)) if self.model != Model::Flat && is_wide != is_long => {
                Some(if is_long { "a long" } else { "an int" })
            }
            // Textbooks print addresses with %u and %d.
            (_, Type::Int(_) | Type::Pointer(..)) => None,
            _ => Some("a whole number"),
        }
    }

    fn scanf_misfit(&self, conversion: &Conversion, ty: &Type) -> Option<String> {
        let is_long = conversion.length == Some(b'l')
            || matches!(conversion.letter, b'D' | b'U' | b'O' | b'I');
        let wanted = match (conversion.letter.to_ascii_lowercase(), conversion.length) {
            (b'e' | b'f' | b'g', Some(b'L')) => Type::Float(Float::Extended),
            (b'e' | b'f' | b'g', _) => {
                Type::Float(if is_long { Float::Double } else { Float::Single })
            }
            (b's' | b'c' | b'[', _) => CHAR,
            (_, Some(b'h')) => self.integer_type(syntax::Rank::Short, true),
            _ if is_long => self.long_type(),
            _ => self.int_type(),
        };
        let mut target = ty.element();
        while let Some(Type::Array(element, _)) = target {
            target = Some(element);
        }
        let fits = target.is_some_and(|target| match (target, &wanted) {
            (Type::Void | Type::Record(_), _) => true,
            _ if conversion.letter == b'p' || conversion.text.contains("hh") => true,
            (Type::Int(_), Type::Int(_)) => {
                self.size(target) == self.size(&wanted) || conversion.letter == b'c'
            }
            _ => *target == wanted,
        });
        (!fits).then(|| format!("the address of {}", self.a(&wanted)))
    }
}

fn string_bytes(value: &Expression) -> Option<&[u8]> {
    match &value.kind {
        Kind::String(bytes) => Some(bytes),
        Kind::AddressOf(inner) | Kind::Convert(inner) => string_bytes(inner),
        _ => None,
    }
}

fn is_string(value: &Expression) -> bool {
    string_bytes(value).is_some()
}

/// Those that take an argument, as far as the format makes sense.
fn conversions(mut format: &[u8], is_scanf: bool) -> Vec<Conversion> {
    let mut conversions = Vec::new();
    while let Some(start) = format.iter().position(|&byte| byte == b'%') {
        format = &format[start + 1..];
        let head = format.iter().take_while(|byte| b"0123456789.*+- #hlLFN".contains(byte)).count();
        let (options, Some((&letter, rest))) = (&format[..head], format[head..].split_first())
        else {
            break;
        };
        let text = format!("%{}", String::from_utf8_lossy(&format[..=head]));
        let set = rest.iter().skip(1).position(|&byte| byte == b']').filter(|_| letter == b'[');
        format = &rest[set.unwrap_or(0)..];
        let stars = options.iter().filter(|&&byte| byte == b'*').count();
        match letter {
            b'%' => {}
            _ if !b"diouxXcspnfeEgGDOUI[".contains(&letter) => break,
            _ if is_scanf && stars > 0 => {}
            _ => {
                let length = options.iter().copied().find(|byte| b"hlL".contains(byte));
                conversions.push(Conversion { text, stars, length, letter });
            }
        }
    }
    conversions
}
