//! The program as it is written: what `parse` makes and `check` takes.

use std::rc::Rc;
use std::sync::Arc;

use crate::turboc::model::Reach;
use crate::turboc::preprocess::literal::Number;
use crate::turboc::source::Place;
use crate::turboc::tree::{Comparison, Operator, UpdateForm};
use crate::turboc::types::Float;

/// In C++ the text may also be `~Ball`, `operator+` or `operator int`.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: Arc<str>,
    pub place: Place,
    /// C++: what stands before it, with `::`. `::x` has one class with an empty name.
    pub classes: Vec<Arc<str>>,
}

/// What a file, or a structure, is a list of.
#[derive(Debug)]
pub enum Item {
    Declaration(Declaration),
    Function(Rc<FunctionDefinition>),
    /// C++: `public:` and its kin.
    Access(Access),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Access {
    #[default]
    Public,
    Protected,
    Private,
}

#[derive(Debug)]
pub struct Declaration {
    pub specifiers: Rc<Specifiers>,
    pub declarators: Vec<InitDeclarator>,
}

#[derive(Debug)]
pub struct InitDeclarator {
    pub declarator: Declarator,
    pub initialiser: Option<Rc<Initialiser>>,
    /// That of a bit field.
    pub width: Option<Expression>,
}

/// The words that begin a declaration.
#[derive(Debug, Default)]
pub struct Specifiers {
    pub place: Place,
    pub base: Base,
    pub storage: Storage,
    pub is_const: bool,
    pub is_interrupt: bool,
    pub is_inline: bool,
    pub is_virtual: bool,
    pub is_friend: bool,
    /// `far` or its kin, which goes with the first declarator's first `*`.
    pub reach: Option<Reach>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Storage {
    #[default]
    Plain,
    Static,
    Extern,
    Typedef,
}

#[derive(Debug, Default)]
pub enum Base {
    /// No type is named, which means `int`.
    #[default]
    Implicit,
    /// C++'s `auto`: that of the variable's first value.
    Deduced,
    Void,
    Bool,
    Int {
        rank: Rank,
        signed: bool,
    },
    Float(Float),
    Named(Name),
    Record(Box<Record>),
    Enum(Box<Enum>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Char,
    Short,
    Int,
    Long,
    LongLong,
}

#[derive(Debug)]
pub struct Record {
    /// `struct`, `union` or `class`.
    pub keyword: Arc<str>,
    pub place: Place,
    pub tag: Option<Name>,
    /// C++: the classes that it is derived from.
    pub bases: Vec<Name>,
    pub members: Option<Vec<Item>>,
}

#[derive(Debug)]
pub struct Enum {
    pub place: Place,
    pub tag: Option<Name>,
    pub constants: Option<Vec<(Name, Option<Expression>)>>,
}

#[derive(Debug, Default)]
pub struct Declarator {
    pub name: Option<Name>,
    pub place: Place,
    /// Each makes a new type of the one before: `*a[3]` is a pointer, then an array.
    pub derivations: Vec<Derivation>,
    pub is_interrupt: bool,
}

#[derive(Debug)]
pub enum Derivation {
    Pointer(Option<Reach>),
    Array(Option<Expression>),
    Function(Parameters),
    /// C++.
    Reference,
}

#[derive(Debug, Default)]
pub struct Parameters {
    pub list: Vec<Parameter>,
    pub variadic: bool,
    /// False in the old style, whose brackets hold no types.
    pub is_prototype: bool,
    /// C++: `const` follows them.
    pub is_const: bool,
}

#[derive(Debug)]
pub struct Parameter {
    pub type_name: TypeName,
    /// C++.
    pub default: Option<Rc<Expression>>,
}

#[derive(Debug)]
pub struct TypeName {
    pub specifiers: Rc<Specifiers>,
    pub declarator: Declarator,
}

#[derive(Debug)]
pub enum Initialiser {
    Expression(Expression),
    List(Vec<Element>, Place),
    /// C++: `Ball b(3, 4)`.
    Arguments(Vec<Expression>),
}

#[derive(Debug)]
pub struct Element {
    pub designators: Vec<Designator>,
    pub value: Initialiser,
}

#[derive(Debug)]
pub enum Designator {
    Member(Name),
    Index(Expression),
}

/// The types of old-style parameters have been moved into the declarator.
#[derive(Debug)]
pub struct FunctionDefinition {
    pub specifiers: Rc<Specifiers>,
    pub declarator: Declarator,
    /// C++: a constructor's list, after its `:`.
    pub initialisers: Vec<(Name, Vec<Expression>)>,
    pub body: Block,
}

#[derive(Debug, Default)]
pub struct Block {
    pub statements: Vec<Statement>,
    /// Its closing brace.
    pub end: Place,
}

#[derive(Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub place: Place,
}

/// A label is a statement of its own, so that a long run of cases nests no deeper than one.
#[derive(Debug)]
pub enum StatementKind {
    Empty,
    Expression(Expression),
    Declaration(Declaration),
    Block(Block),
    If {
        condition: Expression,
        then: Box<Statement>,
        otherwise: Option<Box<Statement>>,
    },
    Loop(Box<Loop>),
    Switch {
        value: Expression,
        body: Box<Statement>,
    },
    /// One value, or the first and last of a range.
    Case(Expression, Option<Expression>),
    Default,
    Label(Name),
    Goto(Name),
    Break,
    Continue,
    Return(Option<Expression>),
}

/// `while`, `do` or `for`.
#[derive(Debug)]
pub struct Loop {
    pub start: Option<Statement>,
    pub condition: Option<Expression>,
    pub tests_first: bool,
    pub step: Option<Expression>,
    pub body: Statement,
}

#[derive(Debug)]
pub struct Expression {
    pub kind: Kind,
    /// That of its operator, or of the name that is called.
    pub place: Place,
}

#[derive(Debug)]
pub enum Kind {
    Number(Number),
    Character(i16),
    /// Without the final zero.
    String(Vec<u8>),
    Name(Name),
    Unary(Unary, Box<Expression>),
    Binary(Binary, Box<Expression>, Box<Expression>),
    /// `++` or `--`.
    Step(Operator, UpdateForm, Box<Expression>),
    /// `=`, or with an operator `+=` and its kin.
    Assign(Option<Operator>, Box<Expression>, Box<Expression>),
    Conditional(Box<[Expression; 3]>),
    Comma(Vec<Expression>),
    Index(Box<Expression>, Box<Expression>),
    Member {
        record: Box<Expression>,
        name: Name,
        is_arrow: bool,
    },
    Call(Box<Expression>, Vec<Expression>),
    Cast(Box<TypeName>, Box<Expression>),
    /// `(struct point){1, 2}`, from C99.
    Literal(Box<TypeName>, Box<Initialiser>),
    SizeOf(Box<Expression>),
    SizeOfType(Box<TypeName>),
    /// `...`, as in Turbo C's `va_start`.
    VariableArguments,
    Cpp(Box<CppExpression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Plus,
    Minus,
    Not,
    Complement,
    Indirect,
    AddressOf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Arithmetic(Operator),
    Compare(Comparison),
    And,
    Or,
}

#[derive(Debug)]
pub enum CppExpression {
    /// `float(x)` or `Ball(3, 4)`.
    Construct(TypeName, Vec<Expression>),
    New {
        type_name: TypeName,
        count: Option<Expression>,
        arguments: Vec<Expression>,
    },
    Delete {
        pointer: Expression,
        is_array: bool,
    },
}

pub const UNARY: [(&str, Unary); 6] = [
    ("+", Unary::Plus),
    ("-", Unary::Minus),
    ("!", Unary::Not),
    ("~", Unary::Complement),
    ("*", Unary::Indirect),
    ("&", Unary::AddressOf),
];

pub const BINARY: [(&str, Binary); 18] = [
    ("+", Binary::Arithmetic(Operator::Add)),
    ("-", Binary::Arithmetic(Operator::Subtract)),
    ("*", Binary::Arithmetic(Operator::Multiply)),
    ("/", Binary::Arithmetic(Operator::Divide)),
    ("%", Binary::Arithmetic(Operator::Remainder)),
    ("&", Binary::Arithmetic(Operator::And)),
    ("|", Binary::Arithmetic(Operator::Or)),
    ("^", Binary::Arithmetic(Operator::Xor)),
    ("<<", Binary::Arithmetic(Operator::ShiftLeft)),
    (">>", Binary::Arithmetic(Operator::ShiftRight)),
    ("==", Binary::Compare(Comparison::Equal)),
    ("!=", Binary::Compare(Comparison::NotEqual)),
    ("<", Binary::Compare(Comparison::Less)),
    ("<=", Binary::Compare(Comparison::LessOrEqual)),
    (">", Binary::Compare(Comparison::Greater)),
    (">=", Binary::Compare(Comparison::GreaterOrEqual)),
    ("&&", Binary::And),
    ("||", Binary::Or),
];

/// The operator of [`UNARY`] or [`BINARY`] that is spelt so.
pub fn spelt<T: Copy>(table: &[(&str, T)], text: &str) -> Option<T> {
    table.iter().find(|(spelling, _)| *spelling == text).map(|&(_, operator)| operator)
}

pub fn spelling<T: PartialEq>(table: &[(&'static str, T)], operator: T) -> &'static str {
    table.iter().find(|(_, known)| *known == operator).map_or("", |(spelling, _)| spelling)
}

impl Declarator {
    /// Whether it declares an array with nothing between the brackets.
    pub fn lacks_length(&self) -> bool {
        matches!(self.derivations.last(), Some(Derivation::Array(None)))
    }

    /// Those of the function that it declares, if it is written as one.
    pub fn parameters(&self) -> Option<&Parameters> {
        match self.derivations.last() {
            Some(Derivation::Function(parameters)) => Some(parameters),
            _ => None,
        }
    }
}
