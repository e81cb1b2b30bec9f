#include "shell/settings/remembered.h"

#include "base/fields.h"
#include "base/text.h"
#include "data/user_files.h"
#include <string.h>

enum { FILE_VERSION = 1 };

rp_remembered rp_remember(const rp_schema *schema, const void *value, const char *file_name,
                          rp_arena *arena)
{
    rp_remembered remembered = {.schema = schema};
    rp_text_copy(remembered.file_name, sizeof remembered.file_name, file_name);
    if (schema) {
        remembered.stored = rp_arena_copy(arena, value, schema->size);
        remembered.offered = rp_arena_copy(arena, value, schema->size);
    }
    return remembered;
}

static bool copy_if_changed(const rp_field *field, const char *before, const char *after,
                            char *target)
{
    size_t start = field->layout == RP_LAYOUT_LIST ? field->count_offset : field->offset;
    size_t size = field->offset + field->capacity * field->element_size - start;
    bool changed = memcmp(after + start, before + start, size) != 0;
    if (changed)
        memcpy(target + start, after + start, size);
    return changed;
}

bool rp_apply_changes(const rp_schema *schema, const void *before, const void *after, void *target)
{
    bool changed = false;
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        if (!field->schema || field->layout == RP_LAYOUT_LIST) {
            changed |= copy_if_changed(field, before, after, target);
            continue;
        }
        for (int at = 0; at < field->capacity; at++)
            changed |= rp_apply_changes(field->schema, rp_field_read(field, before, at),
                                        rp_field_read(field, after, at),
                                        rp_field_write(field, target, at));
    }
    return changed;
}

void rp_remembered_offer(rp_remembered *remembered, const void *value)
{
    if (remembered->schema)
        memcpy(remembered->offered, value, remembered->schema->size);
}

bool rp_remembered_load(rp_remembered *remembered, void *value, rp_error *error)
{
    if (!remembered->schema)
        return true;
    rp_schema with_defaults = *remembered->schema;
    with_defaults.defaults = value;
    rp_user_file file = {
        .name = remembered->file_name, .version = FILE_VERSION, .schema = &with_defaults};
    bool loaded = rp_user_file_load(&file, remembered->stored, error);
    memcpy(value, remembered->stored, remembered->schema->size);
    rp_remembered_offer(remembered, value);
    return loaded;
}

bool rp_remembered_save(rp_remembered *remembered, const void *value, rp_error *error)
{
    const rp_schema *schema = remembered->schema;
    if (!schema || !rp_apply_changes(schema, remembered->offered, value, remembered->stored))
        return true;
    rp_user_file file = {.name = remembered->file_name, .version = FILE_VERSION, .schema = schema};
    bool saved = rp_user_file_save(&file, remembered->stored, error);
    if (saved)
        rp_remembered_offer(remembered, value);
    return saved;
}
