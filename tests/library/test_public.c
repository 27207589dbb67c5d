/* ricasso/compiler.h, as another program would use it. */
#include "ricasso/compiler.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static ric_compilation *compiled;

static ric_source source_of(const char *name, const char *text)
{
    return (ric_source){.name = name, .bytes = text, .size = strlen(text)};
}

static ric_compile_status compile_all(const ric_source *sources, size_t count, bool strict)
{
    ric_free_compilation(compiled);
    return ric_compile(&(ric_compile_desc){.sources = sources, .source_count = count, .strict = strict}, &compiled);
}

static ric_compile_status compile_text(const char *text, bool strict)
{
    ric_source source = source_of("a.yaml", text);

    return compile_all(&source, 1, strict);
}

START_TEST(nothing_of_the_caller_is_kept_or_read_past_its_size)
{
    const char yaml[] = "grips: {firm: {two_handed: maybe}}";
    char *name = memcpy(malloc(sizeof "a.yaml"), "a.yaml", sizeof "a.yaml");
    char *bytes = memcpy(malloc(sizeof yaml - 1), yaml, sizeof yaml - 1);
    const char *text = NULL;

    ck_assert_int_eq(compile_all(&(ric_source){name, bytes, sizeof yaml - 1, false}, 1, false),
                     RIC_COMPILE_BAD_CONTENT);
    free(memset(name, 0, sizeof "a.yaml"));
    free(memset(bytes, 0, sizeof yaml - 1));

    ck_assert_int_eq(ric_render_diagnostics(compiled, RIC_DIAGNOSTICS_TEXT, &text), RIC_COMPILE_OK);
    ck_assert_ptr_nonnull(strstr(text, "a.yaml:1:"));
    ck_assert_ptr_nonnull(strstr(text, yaml));
}
END_TEST

START_TEST(a_diagnostic_has_its_places_and_its_words)
{
    ric_generated_files files;

    ck_assert_int_eq(compile_text("grips:\n  firm: {}\n  firm: {}\n", false), RIC_COMPILE_BAD_CONTENT);
    ck_assert_uint_eq(ric_diagnostic_count(compiled), 1);

    ric_diagnostic found = ric_diagnostic_at(compiled, 0);

    ck_assert(found.is_error);
    ck_assert_str_eq(found.code, "duplicate-key");
    ck_assert_str_eq(found.message, "duplicate key 'firm'");
    ck_assert_str_eq(found.at.source, "a.yaml");
    ck_assert(found.at.line == 3 && found.at.column == 3 && found.at.width == 4);
    ck_assert_str_eq(found.hint, "");
    ck_assert_uint_eq(found.note_at.line, 2);

    ck_assert_str_eq(ric_diagnostic_at(compiled, 1).message, "");
    ck_assert_ptr_null(ric_compiled_pack(compiled));
    ck_assert_int_eq(ric_generate_c(compiled, "game", &files), RIC_COMPILE_BAD_CONTENT);
    ck_assert_uint_eq(files.count, 0);
}
END_TEST

START_TEST(assignments_come_after_the_sources_and_in_order)
{
    ric_source source = source_of("base", "grips: {firm: {name: Old}}");
    const char *assignments[] = {"grips.firm.name=Newer", "grips.firm.name=Newest", "grips.frim.name=Lost", NULL};
    ric_compile_desc desc = {.sources = &source, .source_count = 1, .assignments = assignments, .assignment_count = 2};

    ck_assert_int_eq(ric_compile(&desc, &compiled), RIC_COMPILE_OK);
    ck_assert_str_eq(ric_name(ric_compiled_pack(compiled), RIC_KIND_GRIP, 1), "Newest");
    ric_free_compilation(compiled);

    desc.assignment_count++;
    ck_assert_int_eq(ric_compile(&desc, &compiled), RIC_COMPILE_BAD_CONTENT);
    ck_assert_str_eq(ric_diagnostic_at(compiled, 0).at.source, "--set");
    ck_assert_uint_eq(ric_diagnostic_at(compiled, 0).at.column, 7);
    ric_free_compilation(compiled);

    desc.assignment_count++;
    ck_assert_int_eq(ric_compile(&desc, &compiled), RIC_COMPILE_BAD_ARGUMENT);
}
END_TEST

START_TEST(a_source_patches_earlier_inputs_but_not_its_own)
{
    ric_source sources[] = {source_of("base", "grips: {firm: {name: Old}}"),
                            source_of("mod", "grips: {firm: {patch: true, name: New}}")};

    ck_assert_int_eq(compile_all(sources, 2, false), RIC_COMPILE_OK);
    ck_assert_str_eq(ric_name(ric_compiled_pack(compiled), RIC_KIND_GRIP, 1), "New");

    sources[1].joins_previous = true;
    ck_assert_int_eq(compile_all(sources, 2, false), RIC_COMPILE_BAD_CONTENT);
    ck_assert_str_eq(ric_diagnostic_at(compiled, 0).at.source, "mod");
}
END_TEST

START_TEST(strict_makes_a_warning_an_error)
{
    ck_assert_int_eq(compile_text("", false), RIC_COMPILE_OK);
    ck_assert_str_eq(ric_diagnostic_at(compiled, 0).code, "no-content");
    ck_assert(!ric_diagnostic_at(compiled, 0).is_error);

    ck_assert_int_eq(compile_text("", true), RIC_COMPILE_BAD_CONTENT);
    ck_assert(ric_diagnostic_at(compiled, 0).is_error);
    ck_assert_ptr_null(ric_compiled_pack(compiled));
}
END_TEST

START_TEST(no_sources_make_an_empty_pack)
{
    ck_assert_int_eq(compile_all(NULL, 0, false), RIC_COMPILE_OK);
    ck_assert_uint_eq(ric_count(ric_compiled_pack(compiled), RIC_KIND_GRIP), 0);
    ck_assert_int_eq(compile_all(&(ric_source){.name = "empty"}, 1, false), RIC_COMPILE_OK);
}
END_TEST

START_TEST(the_files_are_named_after_the_pack)
{
    const char *const names[] = {"game.h", "game.c", "game_features.h"};
    ric_generated_files files;

    compile_text("grips: {firm: {}}", false);
    ck_assert_int_eq(ric_generate_c(compiled, "game", &files), RIC_COMPILE_OK);
    ck_assert_uint_eq(files.count, COUNT_OF(names));
    ck_assert_ptr_nonnull(strstr(files.items[0].text, "#define GAME_GRIP_FIRM 1\n"));

    for (size_t i = 0; i < files.count; i++) {
        ck_assert_str_eq(files.items[i].name, names[i]);
        ck_assert_uint_eq(strlen(files.items[i].text), files.items[i].size);
    }
}
END_TEST

START_TEST(a_mod_keeps_the_ids_of_a_pack_file)
{
    const ric_source sources[] = {source_of("base", "grips: {firm: {}}"), source_of("mod", "grips: {easy: {}}")};
    ric_compilation *mod = NULL;
    ric_pack_file file;
    ric_pack base;

    compile_all(sources, 1, false);
    ck_assert_int_eq(ric_generate_binary(compiled, &file), RIC_COMPILE_OK);
    ck_assert_int_eq(ric_pack_open(&base, file.bytes, file.size), RIC_OK);

    ck_assert_int_eq(ric_compile(&(ric_compile_desc){sources, 2, .keep_ids = &base}, &mod), RIC_COMPILE_OK);
    ck_assert_uint_eq(ric_find(ric_compiled_pack(mod), RIC_KIND_GRIP, "firm"), 1);
    ck_assert_uint_eq(ric_find(ric_compiled_pack(mod), RIC_KIND_GRIP, "easy"), 2);
    ric_free_compilation(mod);

    ck_assert_int_eq(ric_compile(&(ric_compile_desc){.keep_ids = &base}, &mod), RIC_COMPILE_BAD_CONTENT);
    ck_assert_int_eq(ric_generate_binary(mod, &file), RIC_COMPILE_BAD_CONTENT);
    ck_assert_uint_eq(file.size, 0);
    ric_free_compilation(mod);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    ric_generated_files files;
    const char *text = NULL;

    compile_text("grips: {firm: {}}", false);
    ck_assert_int_eq(ric_generate_c(compiled, "my game", &files), RIC_COMPILE_BAD_ARGUMENT);
    ck_assert_int_eq(ric_generate_c(compiled, "Ricasso", &files), RIC_COMPILE_BAD_ARGUMENT);
    ck_assert_int_eq(ric_generate_c(compiled, NULL, &files), RIC_COMPILE_BAD_ARGUMENT);
    ck_assert_int_eq(ric_render_diagnostics(compiled, (ric_diagnostic_format)9, &text), RIC_COMPILE_BAD_ARGUMENT);

    ck_assert_int_eq(compile_all(&(ric_source){.name = "a", .size = 1}, 1, false), RIC_COMPILE_BAD_ARGUMENT);
    ck_assert_int_eq(compile_all(&(ric_source){.bytes = ""}, 1, false), RIC_COMPILE_BAD_ARGUMENT);
    ck_assert_int_eq(compile_all(NULL, 1, false), RIC_COMPILE_BAD_ARGUMENT);
    ck_assert_int_eq(ric_compile(NULL, &compiled), RIC_COMPILE_BAD_ARGUMENT);

    ck_assert_ptr_null(compiled);
    ck_assert_ptr_null(ric_compiled_pack(NULL));
    ck_assert_uint_eq(ric_diagnostic_count(NULL), 0);
    ck_assert_int_eq(ric_render_diagnostics(NULL, RIC_DIAGNOSTICS_TEXT, &text), RIC_COMPILE_BAD_ARGUMENT);
    ck_assert_str_eq(text, "");
}
END_TEST

static void free_compiled(void)
{
    ric_free_compilation(compiled);
    compiled = NULL;
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, free_compiled);
    tcase_add_test(tests, nothing_of_the_caller_is_kept_or_read_past_its_size);
    tcase_add_test(tests, a_diagnostic_has_its_places_and_its_words);
    tcase_add_test(tests, assignments_come_after_the_sources_and_in_order);
    tcase_add_test(tests, a_source_patches_earlier_inputs_but_not_its_own);
    tcase_add_test(tests, strict_makes_a_warning_an_error);
    tcase_add_test(tests, no_sources_make_an_empty_pack);
    tcase_add_test(tests, the_files_are_named_after_the_pack);
    tcase_add_test(tests, a_mod_keeps_the_ids_of_a_pack_file);
    tcase_add_test(tests, bad_arguments_are_refused);
}
