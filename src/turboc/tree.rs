//! The checked program: what `check` makes and `lower` takes.
//!
//! Names are resolved, all files are linked, every conversion is written out, and constants are
//! folded. Only C's constructs are left, and few of those: `a[i]` is `*(a + i)`, `p->m` is `(*p).m`,
//! `break` is a `goto`, and an initialiser is a list of assignments.

use std::sync::Arc;

use super::model::Model;
use super::source::Place;
use super::types::{BitField, Record, Type};

pub struct Tree {
    pub model: Model,
    pub records: Vec<Record>,
    pub globals: Vec<Variable>,
    pub functions: Vec<Function>,
    /// Gives the globals that are not zero their values. It is called before `main`.
    pub initialiser: FunctionId,
    pub main: FunctionId,
}

/// An index into [`Tree::functions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FunctionId(pub u32);

/// An index into the library's list of routines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoutineId(pub u16);

/// An index into [`Tree::globals`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlobalId(pub u32);

/// An index into [`Function::locals`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LocalId(pub u32);

/// A place to jump to. A function's labels count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub u32);

#[derive(Clone, Debug)]
pub struct Variable {
    /// Empty for one that the compiler made.
    pub name: Arc<str>,
    pub ty: Type,
    pub place: Place,
    /// The brace that closes its block. `None` at file scope; a `static` local has one.
    pub scope_end: Option<Place>,
}

pub struct Function {
    pub name: Arc<str>,
    /// Where its name is, in its definition.
    pub place: Place,
    /// Its closing brace.
    pub end: Place,
    pub result: Type,
    /// How many of the first locals are parameters.
    pub parameters: u32,
    pub variadic: bool,
    /// It was declared `interrupt`, so its parameters are the processor's registers.
    pub interrupt: bool,
    /// Those of all its blocks. They are zero when the function is entered.
    pub locals: Vec<Variable>,
    pub labels: u32,
    pub body: Vec<Statement>,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub place: Place,
}

/// A condition is any scalar, and holds if it is not zero.
#[derive(Clone, Debug)]
pub enum StatementKind {
    Expression(Expression),
    If {
        condition: Expression,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    Loop(Box<Loop>),
    /// Only the jump of a `switch`; its body follows as ordinary statements. Each case's number has
    /// been converted to the type of `value`.
    Switch {
        value: Expression,
        cases: Vec<(i64, Label)>,
        default: Label,
    },
    Label(Label),
    Goto(Label),
    /// The value has the function's result type. Without one, the result is 0.
    Return(Option<Expression>),
}

/// `while`, `do` or `for`. A `continue` goes to a label at the end of the body, and a `break` to one
/// after the loop.
#[derive(Clone, Debug)]
pub struct Loop {
    pub condition: Option<Expression>,
    /// False for `do`.
    pub tests_first: bool,
    pub body: Vec<Statement>,
    pub step: Option<Expression>,
}

#[derive(Clone, Debug)]
pub struct Expression {
    pub kind: Kind,
    pub ty: Type,
    pub place: Place,
}

/// An lvalue that stands where a value is wanted is read. An array or a function never stands there:
/// it is under an [`AddressOf`](Kind::AddressOf), or is the `callee` of a call.
#[derive(Clone, Debug)]
pub enum Kind {
    /// Already wrapped to its type, which is an integer.
    Int(i64),
    Float(f64),
    /// A string literal: an lvalue of array type. The bytes include the final zero.
    String(Arc<[u8]>),
    Global(GlobalId),
    Local(LocalId),
    Function(FunctionId),
    /// A function of the library that is written in Rust.
    Routine(RoutineId),
    /// `*pointer`.
    Indirect(Box<Expression>),
    /// The record need not be an lvalue. The name is for messages.
    Member {
        record: Box<Expression>,
        name: Arc<str>,
        offset: u32,
        bits: Option<BitField>,
    },
    /// `&lvalue`, or an array or function that decays. The type tells which. The operand may also be
    /// any value of record type, which then lasts until the function returns.
    AddressOf(Box<Expression>),
    /// From any scalar to any scalar, or from anything to `void`.
    Convert(Box<Expression>),
    /// `-x`, of a promoted type.
    Negate(Box<Expression>),
    /// Both operands have the result's type, but for a shift's count, which is any integer.
    /// `~x` is `x ^ -1`.
    Binary(Operator, Box<Expression>, Box<Expression>),
    /// Both operands have one arithmetic type, or both are pointers. `!x` is `x == 0`.
    Compare(Comparison, Box<Expression>, Box<Expression>),
    /// `pointer + index`, or `pointer - index`. The index is any integer, and counts elements.
    Offset {
        pointer: Box<Expression>,
        index: Box<Expression>,
        backwards: bool,
    },
    /// The number of elements from the second pointer to the first.
    Difference(Box<Expression>, Box<Expression>),
    And(Box<Expression>, Box<Expression>),
    Or(Box<Expression>, Box<Expression>),
    /// The condition, and two operands of the result's type.
    Conditional(Box<[Expression; 3]>),
    /// The comma operator, or the parts of an initialiser: the value is the last one's. Never empty.
    Sequence(Vec<Expression>),
    /// The value has the target's type, which may be a record. An array may be given another array's
    /// bytes, such as a string's: as many as both have.
    Assign {
        target: Box<Expression>,
        value: Box<Expression>,
    },
    /// `+=`, `++` and their kin. `value` has the target's type, and reads it through
    /// [`Current`](Kind::Current): `c++` is `c = (char)((int)Current + 1)`.
    Update {
        target: Box<Expression>,
        value: Box<Expression>,
        form: UpdateForm,
    },
    /// What the target of the innermost [`Update`](Kind::Update) holds.
    Current,
    /// Fills an lvalue with zeros, ahead of an initialiser that leaves parts out. Its type is `void`.
    Clear(Box<Expression>),
    /// The callee is a `Function`, a `Routine`, or else a pointer to a function. The arguments have
    /// been converted to the types that the definition takes, where that is known, and otherwise
    /// promoted. There may be too many or too few.
    Call {
        callee: Box<Expression>,
        arguments: Vec<Expression>,
    },
    /// `...` as an expression, as in Turbo C's `va_start`: a pointer to the variable arguments.
    VariableArguments,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpdateForm {
    /// `x += 2`
    Compound,
    /// `++x`
    Prefix,
    /// `x++`, whose value is the old one.
    Postfix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}
