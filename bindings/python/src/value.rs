//! Writes Python values as JSON.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString};
use toolspec::bindings::Error;
use toolspec::check::MAX_DEPTH;

/// `value` as JSON text. What is not one of JSON's own types goes through `toolspec._values.plain`.
pub fn to_json(value: &Bound<'_, PyAny>) -> PyResult<Vec<u8>> {
    let mut writer = Writer { out: Vec::with_capacity(1024) };
    writer.value(value, None, 0).map_err(|fault| fault.into_exception(value.py()))?;
    Ok(writer.out)
}

/// Why a value has no JSON form, and the keys that lead to it, innermost first.
struct Fault {
    cause: Cause,
    path: Vec<String>,
}

enum Cause {
    TooDeep,
    NotJson(String),
    Raised(PyErr),
}

type Step<T = ()> = Result<T, Box<Fault>>;

impl From<Cause> for Box<Fault> {
    fn from(cause: Cause) -> Self {
        Self::new(Fault { cause, path: Vec::new() })
    }
}

impl From<PyErr> for Box<Fault> {
    fn from(error: PyErr) -> Self {
        Cause::Raised(error).into()
    }
}

impl Fault {
    fn under(mut self: Box<Self>, key: impl ToString) -> Box<Self> {
        self.path.push(key.to_string());
        self
    }

    fn into_exception(self, py: Python<'_>) -> PyErr {
        let path = self.path.iter().rev().map(String::as_str);
        match self.cause {
            Cause::TooDeep => crate::raise(Error::too_deep()),
            Cause::NotJson(reason) => crate::raise(Error::not_json(path, &reason)),
            // Such as KeyboardInterrupt, which says nothing of the input.
            Cause::Raised(error) if !error.is_instance_of::<pyo3::exceptions::PyException>(py) => {
                error
            }
            Cause::Raised(error) => {
                let exception = crate::raise(Error::not_json(path, &error.value(py).to_string()));
                exception.set_cause(py, Some(error));
                exception
            }
        }
    }
}

struct Writer {
    out: Vec<u8>,
}

impl Writer {
    /// Gives `false`, and writes nothing, for the SDK's `omit` and `NOT_GIVEN`.
    fn value(&mut self, value: &Bound<'_, PyAny>, key: Option<&str>, depth: usize) -> Step<bool> {
        if depth > MAX_DEPTH {
            return Err(Cause::TooDeep.into());
        }
        if let Ok(text) = value.cast::<PyString>() {
            self.string(text)?;
        } else if let Ok(members) = value.cast::<PyDict>() {
            self.object(members, depth)?;
        } else if let Ok(items) = value.cast::<PyList>() {
            self.array(items, depth)?;
        } else if value.is_none() {
            self.scalar(());
        } else if let Ok(flag) = value.cast::<PyBool>() {
            self.scalar(flag.is_true());
        } else if value.is_instance_of::<PyInt>() {
            self.integer(value)?;
        } else if let Ok(number) = value.cast::<PyFloat>() {
            if !number.value().is_finite() {
                return Err(Cause::NotJson(format!("{number} is not a JSON number")).into());
            }
            self.scalar(number.value());
        } else {
            let py = value.py();
            let values = py.import(intern!(py, "toolspec._values"))?;
            let plain = values.call_method1(intern!(py, "plain"), (value, key))?;
            return if plain.is(py.NotImplemented()) {
                Ok(false)
            } else {
                self.value(&plain, key, depth + 1)
            };
        }
        Ok(true)
    }

    fn scalar(&mut self, value: impl serde::Serialize) {
        serde_json::to_writer(&mut self.out, &value).expect("a scalar can be written to memory");
    }

    fn string(&mut self, text: &Bound<'_, PyString>) -> Step {
        match text.to_str() {
            Ok(text) => self.scalar(text),
            // Half of a surrogate pair has no UTF-8. As an escape, it reaches the rule about it.
            Err(_) => {
                let escaped = text.py().import("json")?.call_method1("dumps", (text,))?;
                self.out.extend(escaped.to_string().bytes());
            }
        }
        Ok(())
    }

    fn integer(&mut self, value: &Bound<'_, PyAny>) -> Step {
        match value.extract::<i64>() {
            Ok(small) => self.scalar(small),
            Err(_) => {
                // Python limits the digits that it prints, and so could not send it either.
                let too_long = |_| Cause::NotJson("the integer has too many digits".to_owned());
                let digits = value.call_method0("__index__")?.str().map_err(too_long)?;
                self.out.extend(digits.to_str()?.bytes());
            }
        }
        Ok(())
    }

    fn array(&mut self, items: &Bound<'_, PyList>, depth: usize) -> Step {
        self.out.push(b'[');
        for (index, item) in items.iter().enumerate() {
            if !self.value(&item, None, depth + 1).map_err(|fault| fault.under(index))? {
                let reason = "only a key of a dict can be omitted".to_owned();
                return Err(Box::<Fault>::from(Cause::NotJson(reason)).under(index));
            }
            self.out.push(b',');
        }
        self.close(b']');
        Ok(())
    }

    fn object(&mut self, members: &Bound<'_, PyDict>, depth: usize) -> Step {
        self.out.push(b'{');
        // A copy, since Python code runs meanwhile and could change the dict.
        for (key, value) in members.copy()? {
            let (start, key) = (self.out.len(), key_text(key)?);
            let key = key.to_str()?;
            self.scalar(key);
            self.out.push(b':');
            if self.value(&value, Some(key), depth + 1).map_err(|fault| fault.under(key))? {
                self.out.push(b',');
            } else {
                self.out.truncate(start);
            }
        }
        self.close(b'}');
        Ok(())
    }

    fn close(&mut self, bracket: u8) {
        self.out.pop_if(|last| *last == b',');
        self.out.push(bracket);
    }
}

fn key_text(key: Bound<'_, PyAny>) -> PyResult<Bound<'_, PyString>> {
    key.cast_into::<PyString>().or_else(|other| {
        let key = other.into_inner();
        Ok(key.py().import("toolspec._values")?.call_method1("plain_key", (key,))?.cast_into()?)
    })
}
