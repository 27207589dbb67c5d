# One test for each language, so that a missing toolchain skips only its own.
foreach(language cpp python wasm)
    ricasso_add_test(examples/${language} "${RICASSO_PYTHON}" tests/examples/languages.py Languages.test_${language})
endforeach()
