/* STL: loose triangles, as text or in binary. */
#include "model/spool.h"

enum { HEADER_BYTES = 84, COUNT_BYTES = 4, FACET_BYTES = 50, REAL_BYTES = 4 };

static uint64_t facets_promised(const char *header)
{
    return rp_unsigned_at(header + HEADER_BYTES - COUNT_BYTES, COUNT_BYTES, false);
}

bool rp_is_binary_stl(const char *start, size_t size, uint64_t whole_size)
{
    return size > HEADER_BYTES && whole_size == HEADER_BYTES + FACET_BYTES * facets_promised(start);
}

static bool read_facets(rp_intake *intake, rp_spool *spool)
{
    const char *header = rp_spool_take(spool, HEADER_BYTES);
    uint64_t count = header ? facets_promised(header) : 0;
    if (spool->size < HEADER_BYTES + FACET_BYTES * count)
        return rp_fail(intake->error, "it is cut short, or is not the STL that its name says");
    if (count > (uint64_t)intake->most_triangles)
        return rp_intake_fail_too_large(intake);
    for (const char *facet; count > 0 && (facet = rp_spool_take(spool, FACET_BYTES)); count--) {
        uint32_t points[3];
        const char *real = facet + 3 * (size_t)REAL_BYTES; /* after its normal */
        for (int corner = 0; corner < 3; corner++) {
            double at[3];
            for (int axis = 0; axis < 3; axis++, real += REAL_BYTES)
                at[axis] = rp_real_at(real, REAL_BYTES, false);
            points[corner] = rp_intake_point(intake, at);
        }
        rp_intake_triangle(intake, points);
    }
    return true;
}

static bool read_lines(rp_intake *intake, rp_spool *spool)
{
    uint32_t points[3];
    int corners = 0;
    bool is_ended = false;
    for (char *line; (line = rp_spool_line(spool));) {
        double at[3];
        if (!rp_take_word(&line, "vertex")) {
            is_ended |= rp_take_word(&line, "endsolid");
            corners = rp_take_word(&line, "facet") ? 0 : corners;
            continue;
        }
        is_ended = false;
        if (!rp_take_numbers(&line, at, 3))
            return rp_fail(intake->error, "line %d: a vertex needs three numbers", spool->line);
        points[rp_min_int(corners++, 2)] = rp_intake_point(intake, at);
        if (corners < 3)
            continue;
        if (!rp_intake_triangle(intake, points))
            return false;
        points[1] = points[2];
    }
    return is_ended || rp_fail(intake->error, "it is cut short at line %d", spool->line);
}

bool rp_read_binary_stl(rp_intake *intake)
{
    return rp_spool_read(intake, read_facets);
}

bool rp_read_text_stl(rp_intake *intake)
{
    return rp_spool_read(intake, read_lines);
}
