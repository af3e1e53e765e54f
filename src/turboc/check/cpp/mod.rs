//! C++, turned into C's constructs as the first C++ compilers did.
//!
//! | C++ | Becomes |
//! |---|---|
//! | A reference | A pointer, with `*` at each use |
//! | A member function | A function whose first parameter is `this` |
//! | A base class | The first bytes of the derived one |
//! | A virtual call | A call through a table, to which each object has a pointer |
//! | A constructor or destructor | A call, wherever an object begins or ends |
//! | An object with either, passed by value | The address of a copy that the caller makes |
//! | Such an object as a result | A parameter, before `this`, that says where to make it |
//! | An operator or a conversion | A call |
//!
//! The rest of the checker calls in here without asking what the language is. For C, each such
//! function changes nothing.

mod call;
mod class;
mod heap;
mod lifetime;
mod lookup;
mod member;
mod object;
mod operator;
mod overload;

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::External;
use super::function::CallableId;
use super::scope::Slot;
use crate::turboc::parse::syntax::{self, Access};
use crate::turboc::tree::Expression;
use crate::turboc::types::RecordId;
pub use overload::count_overloads;

/// What C++ adds to the whole program.
#[derive(Default)]
pub struct Program {
    /// Files that give a class the same name mean the same class.
    classes: FxHashMap<External, RecordId>,
    /// The destructors of globals, in the order of their construction.
    at_exit: Vec<Expression>,
}

/// What C++ adds to a function that is being checked.
#[derive(Default)]
pub struct Body {
    /// The class whose members are being declared, and with what access.
    pub open_class: Option<RecordId>,
    pub access: Access,
    /// The class whose members can be named without `::`.
    class: Option<RecordId>,

    this: Option<Expression>,
    /// Where the result is to be made, if the caller says.
    result: Option<Expression>,
    /// The objects of the current statement that its end destroys, each with the step that
    /// does so if it has been made.
    temporaries: Vec<(Expression, Expression)>,
}

/// What C++ adds to a record. A function that C's way of doing things would do for is left out.
#[derive(Default)]
pub struct Class {
    /// It is made by a constructor, and not by a list of its members' values.
    pub is_constructed: bool,
    /// The file that defined it.
    definer: usize,
    /// All begin at its first byte. Only our own streams have more than one, of which no more than
    /// the first adds data.
    bases: Vec<RecordId>,
    /// The class that it is defined inside.
    outer: Option<RecordId>,
    constructors: Vec<CallableId>,
    has_copy_constructor: bool,
    destructor: Option<CallableId>,
    conversions: Vec<CallableId>,
    /// The names of functions and of classes.
    friends: Vec<Arc<str>>,
    virtuals: Vec<CallableId>,
    /// Where in an object the pointer to the table of those is.
    table_offset: Option<u32>,
    /// The table, once a constructor has needed it.
    table: Option<Slot>,
}

/// What C++ adds to a function.
#[derive(Default)]
pub struct Overload {
    /// Without its class.
    name: Arc<str>,
    class: Option<RecordId>,
    has_this: bool,
    role: Role,
    access: Access,
    /// Its number in its class's table, if it is virtual.
    slot: Option<usize>,
    is_pure: bool,
    /// Whether it is `const`, and then whether each parameter is. Types do not keep this.
    constness: Vec<bool>,
    /// One for each parameter, with the file that they are written in.
    defaults: Vec<Option<Rc<syntax::Expression>>>,
    file: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Role {
    #[default]
    Plain,
    Constructor,
    Destructor,
    /// The copy constructor and the `operator=` that the compiler writes, member by member.
    MemberwiseCopy,
    MemberwiseAssignment,
}
