//! `toolspec._native`: hands Python's values to the library, without the GIL, and JSON text back.

mod value;

use pyo3::prelude::*;
use toolspec::bindings::Error;

pyo3::import_exception!(toolspec._errors, InputError);

fn raise(error: Error) -> PyErr {
    InputError::new_err((error.message, error.kind, error.line, error.column))
}

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::time::SystemTime;

    use pyo3::prelude::*;
    use toolspec::bindings::{self, Error, Settings};

    use crate::raise;

    #[pymodule_export]
    const VERSION: &str = bindings::VERSION;
    #[pymodule_export]
    const VERIFIED: &str = toolspec::registry::VERIFIED;

    /// Runs `work` under the given settings while other Python threads go on.
    fn run<T: Send>(
        settings: &Bound<'_, PyAny>,
        work: impl FnOnce(&Settings) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let json = crate::value::to_json(settings)?;
        settings.py().detach(|| work(&Settings::parse(&json)?)).map_err(raise)
    }

    #[pyfunction]
    fn to_json(value: &Bound<'_, PyAny>) -> PyResult<Vec<u8>> {
        crate::value::to_json(value)
    }

    #[pyfunction]
    fn check(request: &[u8], settings: &Bound<'_, PyAny>) -> PyResult<String> {
        run(settings, |settings| bindings::check(request, settings))
    }

    #[pyfunction]
    fn fix(request: &[u8], settings: &Bound<'_, PyAny>) -> PyResult<String> {
        run(settings, |settings| bindings::fix(request, settings))
    }

    #[pyfunction]
    fn explain(
        message: &[u8],
        request: Option<&[u8]>,
        settings: &Bound<'_, PyAny>,
    ) -> PyResult<String> {
        run(settings, |settings| {
            bindings::explain(&String::from_utf8_lossy(message), request, settings)
        })
    }

    #[pyfunction]
    fn resolve(family: &str, settings: &Bound<'_, PyAny>) -> PyResult<String> {
        run(settings, |settings| bindings::resolve(family, settings))
    }

    #[pyfunction]
    fn support(subject: &str, settings: &Bound<'_, PyAny>) -> PyResult<&'static str> {
        run(settings, |settings| bindings::support(subject, settings))
    }

    #[pyfunction]
    fn takes(name: &str, settings: &Bound<'_, PyAny>) -> PyResult<String> {
        run(settings, |settings| bindings::takes(name, settings))
    }

    #[pyfunction]
    fn limits(settings: &Bound<'_, PyAny>) -> PyResult<String> {
        run(settings, bindings::limits)
    }

    #[pyfunction]
    fn records(table: &str) -> String {
        bindings::records(table)
    }

    #[pyfunction]
    fn find(table: &str, name: &str) -> Option<&'static str> {
        bindings::find(table, name)
    }

    #[pyfunction]
    fn main(py: Python<'_>, args: Vec<OsString>) -> u8 {
        py.detach(|| toolspec::cli::main(args))
    }

    #[pyclass(frozen)]
    struct Guard(bindings::Guard);

    #[pymethods]
    impl Guard {
        #[new]
        fn new(settings: &Bound<'_, PyAny>) -> PyResult<Self> {
            run(settings, |settings| bindings::Guard::new(settings, SystemTime::now)).map(Self)
        }

        fn judges(&self, method: &str, url: &str) -> bool {
            self.0.judges(method, url)
        }

        fn request(
            &self,
            py: Python<'_>,
            method: &str,
            url: &str,
            headers: Vec<(String, String)>,
            body: &[u8],
        ) -> Exchange {
            Exchange(py.detach(|| self.0.request(method, url, &headers, body)))
        }
    }

    #[pyclass(frozen)]
    struct Exchange(bindings::Exchange);

    #[pymethods]
    impl Exchange {
        fn decision(&self) -> String {
            self.0.decision()
        }

        fn report(&self) -> Option<String> {
            self.0.report()
        }

        fn retry(&self, py: Python<'_>, status: u16, response: &[u8], sent: &[u8]) -> Option<Self> {
            py.detach(|| self.0.retry(status, response, sent)).map(Self)
        }

        fn answered(&self, py: Python<'_>, status: u16, response: &[u8], sent: &[u8]) -> String {
            py.detach(|| self.0.answered(status, response, sent))
        }

        fn restorer(&self, status: u16, content_type: &str) -> Option<Restorer> {
            self.0.restorer(status, content_type).map(Restorer)
        }
    }

    #[pyclass]
    struct Restorer(toolspec::guard::Restorer);

    #[pymethods]
    impl Restorer {
        fn push(&mut self, chunk: &[u8]) -> Vec<u8> {
            self.0.push(chunk)
        }

        fn finish(&mut self) -> Vec<u8> {
            self.0.finish()
        }
    }
}
