#include "base/pack.h"

#include "base/fields.h"
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "numbers are packed as they lie in memory, which must be little-endian"
#endif

size_t rp_packed_capacity(const rp_schema *schema)
{
    return schema->size; /* packing only ever leaves bytes out */
}

/* Where packed bytes go: into a hash if there is one, or else into memory. */
typedef struct sink {
    XXH64_state_t *hash;
    uint8_t *at;
} sink;

static void put(sink *out, const void *bytes, size_t size)
{
    if (out->hash) {
        XXH64_update(out->hash, bytes, size);
    } else {
        memcpy(out->at, bytes, size);
        out->at += size;
    }
}

static void put_struct(sink *out, const rp_schema *schema, const void *value)
{
    for (int i = 0; i < schema->field_count; i++) {
        const rp_field *field = &schema->fields[i];
        int32_t count = rp_field_count(field, value);
        if (field->layout == RP_LAYOUT_LIST)
            put(out, &count, sizeof count);
        if (field->type == RP_TYPE_STRUCT) {
            for (int index = 0; index < count; index++)
                put_struct(out, field->schema, rp_field_read(field, value, index));
        } else if (field->type == RP_TYPE_TEXT) {
            for (int index = 0; index < count; index++) {
                const char *text = rp_field_read(field, value, index);
                put(out, text, strnlen(text, field->element_size - 1));
                put(out, "", 1);
            }
        } else {
            put(out, rp_field_read(field, value, 0), count * field->element_size);
        }
    }
}

uint8_t *rp_pack(const rp_schema *schema, const void *value, uint8_t *out)
{
    sink memory = {0};
    memory.at = out;
    put_struct(&memory, schema, value);
    return memory.at;
}

uint64_t rp_schema_hash(const rp_schema *schema, const void *value, uint64_t seed)
{
    XXH64_state_t hash;
    XXH64_reset(&hash, seed);
    put_struct(&(sink){.hash = &hash}, schema, value);
    return XXH64_digest(&hash);
}

bool rp_bytes_take(rp_bytes *in, void *bytes, size_t size)
{
    if (rp_bytes_size(*in) < size)
        return false;
    memcpy(bytes, in->at, size);
    in->at += size;
    return true;
}

static bool take(rp_bytes *in, void *bytes, size_t size, rp_error *error)
{
    return rp_bytes_take(in, bytes, size) || rp_fail(error, " is cut short");
}

static bool take_text(rp_bytes *in, char *text, size_t capacity, rp_error *error)
{
    for (size_t i = 0; i < capacity; i++) {
        if (!take(in, &text[i], 1, error))
            return false;
        if (!text[i])
            return true;
    }
    return rp_fail(error, " is too long");
}

static bool check_range(const rp_field *field, const void *element, rp_error *error)
{
    double min, max;
    rp_field_range(field, &min, &max);
    int floats = rp_field_float_count(field);
    if (floats) { /* a limit such as 0.6 means the float nearest to it */
        min = (float)min;
        max = (float)max;
    }
    const float *components = floats ? element : NULL;
    for (int i = 0; i < rp_max_int(floats, 1); i++) {
        double number = components ? components[i] : rp_field_number(field, element);
        if (!(number >= min && number <= max))
            return rp_fail(error, " is %g, outside %g to %g", number, min, max);
    }
    return true;
}

static bool take_struct(rp_bytes *in, const rp_schema *schema, void *value, rp_error *error);

static bool take_element(rp_bytes *in, const rp_field *field, void *element, rp_error *error)
{
    if (field->type == RP_TYPE_STRUCT)
        return take_struct(in, field->schema, element, error);
    if (field->type == RP_TYPE_TEXT)
        return take_text(in, element, field->element_size, error);
    return take(in, element, field->element_size, error) && check_range(field, element, error);
}

static bool take_field(rp_bytes *in, const rp_field *field, void *owner, rp_error *error)
{
    int32_t count = field->capacity;
    if (field->layout == RP_LAYOUT_LIST) {
        if (!take(in, &count, sizeof count, error))
            return false;
        if (count < 0 || count > field->capacity)
            return rp_fail(error, " has %d elements, and room for %d", count, field->capacity);
        rp_field_set_count(field, owner, count);
    }
    for (int index = 0; index < count; index++) {
        if (take_element(in, field, rp_field_write(field, owner, index), error))
            continue;
        return field->layout != RP_LAYOUT_SINGLE && rp_fail(error, "[%d]%s", index, error->message);
    }
    return true;
}

/* On failure each level puts its part of the path in front of the message. */
static bool take_struct(rp_bytes *in, const rp_schema *schema, void *value, rp_error *error)
{
    for (int i = 0; i < schema->field_count; i++)
        if (!take_field(in, &schema->fields[i], value, error))
            return rp_fail(error, ".%s%s", schema->fields[i].name, error->message);
    return true;
}

bool rp_unpack(const rp_schema *schema, rp_bytes *in, void *value, rp_error *error)
{
    rp_error cause;
    memset(value, 0, schema->size);
    return take_struct(in, schema, value, &cause) ||
           rp_fail(error, "%s%s", schema->name, cause.message);
}
