/* The parts of the generator. A rock's form is a few rounded blocks, and its skin a coarse mesh of
 * that form. Its relief then moves the skin in and out, in finer triangles where it needs them. */
#ifndef CRAG_SHAPE_H
#define CRAG_SHAPE_H

#include "level.h"
#include <rumpus/stone.h>

enum { CRAG_MAX_BLOCKS = 16, CRAG_MAX_SIDES = 40, CRAG_MAX_SEAMS = 32 };
enum { CRAG_FORM_STREAM, CRAG_SEAM_STREAM, CRAG_MARK_STREAM, CRAG_LEVEL_STREAM };

/* How a kind of stone breaks and weathers. Lengths are in metres. */
typedef struct crag_geology {
    float rounding;               /* of its corners */
    float swell, crumple;         /* the height of broad bulges, and of blunt ribs */
    float bed, bed_gape, bed_dip; /* a bed's thickness; half a break's width; radians at most */
    float joint;                  /* between upright cracks */
    float scar, scar_stretch;     /* the depth of broad fractures; their height over their width */
    float flutes;                 /* the depth of the runnels that rain leaves */
    float columns;                /* their width; 0: none */
    float pockets, flakes;        /* shares of its holds; the rest are edges */
} crag_geology;

const crag_geology *crag_geology_of(const crag_level *level);

/* A place on the form, before any relief. */
typedef struct crag_site {
    rp_vec3 point, normal;
    float face; /* 1 on the side that is meant to be climbed, and 0 on the others */
} crag_site;

static inline crag_site crag_site_between(const crag_site *a, const crag_site *b, float share)
{
    return (crag_site){rp_lerp(a->point, b->point, share), rp_lerp(a->normal, b->normal, share),
                       rp_mix(a->face, b->face, share)};
}

/* From -1 to 1, and unlike that of any other bits. */
static inline float crag_scrambled(uint32_t bits)
{
    bits *= 0x9e3779b1U;
    bits = (bits ^ bits >> 15) * 0x85ebca6bU;
    return (float)((bits ^ bits >> 13) * 0xc2b2ae35U >> 16) / 32768 - 1;
}

/* The form */

typedef struct crag_side {
    rp_vec3 normal;
    float offset, face;
} crag_side;

typedef struct crag_block {
    crag_side sides[CRAG_MAX_SIDES];
    int side_count;
    float rounding;
} crag_block;

typedef struct crag_form {
    crag_block blocks[CRAG_MAX_BLOCKS];
    int block_count;
    rp_bounds bounds;      /* generous */
    float face_half_width; /* m from x = 0, beyond which no side counts as the face */
} crag_form;

void crag_form_make(const crag_level *level, crag_form *form);
/* About the distance to the form, and negative inside. `near` gets the surface's place. */
float crag_form_at(const crag_form *form, rp_vec3 point, crag_site *near);

/* The skin */

/* Its first corner is opposite the edge that is halved next. */
typedef struct crag_triangle {
    int corners[3];
    int beside[3]; /* the triangle across from each corner */
} crag_triangle;

typedef struct crag_skin {
    crag_site *sites;
    crag_triangle *triangles;
    int site_count, site_capacity, triangle_count, triangle_capacity;
} crag_skin;

/* It is closed, and its normals turn more gently than the form's. */
crag_skin crag_skin_of(const crag_form *form);
/* Halves a triangle, and as many others as keep the skin closed. New ones go at the end. */
void crag_skin_split(crag_skin *skin, int triangle);
void crag_skin_free(crag_skin *skin);

/* The relief */

typedef enum crag_mark_kind { CRAG_SCAR, CRAG_EDGE, CRAG_FLAKE, CRAG_POCKET } crag_mark_kind;

/* Where a piece has fallen out, or a flake is left. All but pockets are wedges: deepest at a broken
 * lip, from which they thin to nothing. */
typedef struct crag_mark {
    crag_mark_kind kind;
    rp_vec3 centre, normal;
    rp_vec3 across, along; /* over its half width, and its length from the lip */
    float reach, depth;    /* m */
    float taper, bow;      /* shares of the depth that are lost to one side, and to both */
    rp_vec3 lips[4];       /* it is where x * across + y * along + z is above 0 for each */
} crag_mark;

typedef enum crag_seam_kind { CRAG_BREAK, CRAG_JOINT, CRAG_FISSURE } crag_seam_kind;

/* A wavy plane of weakness through the whole rock: between two beds, upright, or gaping to jam. */
typedef struct crag_seam {
    crag_seam_kind kind;
    rp_vec3 normal;
    float offset;
    float gape, depth; /* m: half its width; and a fissure's depth, or a share of a break's */
    float from;        /* m above the ground, where it begins */
} crag_seam;

typedef struct crag_relief {
    const crag_geology *geology;
    uint32_t seed;
    float height;
    float break_depth; /* m at most, on the face */
    float face_scars;  /* the share of their depth that scars have there */
    crag_seam seams[CRAG_MAX_SEAMS];
    int seam_count;
    crag_mark *marks;
    int mark_count, mark_capacity;
    /* Marks by cell of a grid: a cell's are those of `filed` from its start to the next cell's. */
    rp_vec3 corner;
    int cells[3], *starts, *filed;
} crag_relief;

typedef struct crag_sample {
    float rise;     /* m out from the form */
    float hold;     /* the part of that which is undercut */
    uint32_t facet; /* the same for two places unless an edge runs between them */
    bool is_curved; /* too tightly for large triangles */
} crag_sample;

crag_relief crag_relief_make(const crag_level *level, const crag_skin *skin);
void crag_relief_file(crag_relief *relief, rp_bounds bounds);
crag_sample crag_relief_at(const crag_relief *relief, const crag_site *site);
/* Metres more to rise: the unevenness that has no edges. */
float crag_relief_swell(const crag_relief *relief, const crag_site *site);
void crag_relief_free(crag_relief *relief);

#endif
