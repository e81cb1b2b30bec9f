#include "model/writers.h"

#include "base/buffer.h"
#include "base/files.h"
#include "base/text.h"
#include "support/test.h"
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>

const char *const model_file_names[] = {"rock.obj", "rock.ply",  "big.ply",  "text.ply", "rock.stl",
                                        "text.stl", "rock.gltf", "rock.glb", "rock.fbx"};

typedef struct writer {
    FILE *out;
    const rp_mesh *mesh;
    model_desc desc;
    const char *folder;
    rp_buffer png;
    rp_arena arena;
} writer;

static void put(writer *w, uint64_t value, int size)
{
    bool is_big = w->desc.format == AS_BIG_ENDIAN_PLY;
    for (int i = 0; i < size; i++)
        putc_unlocked((int)(value >> 8 * (is_big ? size - 1 - i : i) & 0xff), w->out);
}

static void put_real(writer *w, double value, int size)
{
    union {
        float value;
        uint32_t bits;
    } narrow = {(float)value};
    union {
        double value;
        uint64_t bits;
    } wide = {value};
    put(w, size == 4 ? narrow.bits : wide.bits, size);
}

static double local(const writer *w, uint32_t vertex, int axis)
{
    rp_vec3 at = w->mesh->vertices[vertex].position;
    return axis == 0 ? at.x : axis == 1 ? at.y : at.z;
}

static double place(const writer *w, uint32_t vertex, int axis)
{
    return local(w, vertex, axis) + w->desc.offset[axis];
}

static unsigned channel(const writer *w, uint32_t vertex, int which)
{
    return rp_hex_of(w->mesh->vertices[vertex].color) >> (16 - 8 * which) & 0xff;
}

/* With v upwards. */
static double uv(const writer *w, uint32_t vertex, int which)
{
    return (channel(w, vertex, which) + 0.5) / 256;
}

static void gather(void *buffer, void *bytes, int size)
{
    rp_buffer_append(buffer, bytes, size);
}

static void make_texture(writer *w)
{
    uint8_t(*pixels)[256][3] = rp_arena_alloc(&w->arena, 256, sizeof *pixels);
    for (int y = 0; y < 256; y++)
        for (int x = 0; x < 256; x++)
            memcpy(pixels[y][x], (uint8_t[]){x, 255 - y, TEXTURE_BLUE}, 3);
    stbi_write_png_to_func(gather, &w->png, 256, 256, 3, pixels, 0);
}

static void write_beside(writer *w, const char *name, const void *bytes, size_t size)
{
    assert_true(rp_file_replace(rp_format(&w->arena, "%s%s", w->folder, name), bytes, size, NULL));
}

static void write_obj(writer *w)
{
    static const char MATERIALS[] =
        "newmtl bare\nnewmtl rock\nmap_Kd -s 1 1 1 C:\\scans\\" TEXTURE_NAME;
    bool is_textured = w->desc.is_textured;
    if (is_textured) {
        write_beside(w, "rock.mtl", MATERIALS, strlen(MATERIALS));
        fputs("mtllib rock.mtl\r\nusemtl rock\r\n", w->out);
    }
    for (int i = 0; i < w->mesh->vertex_count; i++) {
        fprintf(w->out, "v %.6f %.6f %.6f", place(w, i, 0), place(w, i, 1), place(w, i, 2));
        if (is_textured)
            fprintf(w->out, "\r\nvt %f %f\r\n", uv(w, i, 0), uv(w, i, 1));
        else
            fprintf(w->out, " %.3f %.3f %.3f\n", channel(w, i, 0) / 255.0, channel(w, i, 1) / 255.0,
                    channel(w, i, 2) / 255.0);
    }
    for (int i = 0; i < w->mesh->index_count; i++) {
        unsigned number = w->mesh->indices[i] + 1;
        fprintf(w->out, "%s %u", i % 3 ? "" : "\nf", number);
        if (is_textured)
            fprintf(w->out, "/%u", number);
    }
}

static void put_ply(writer *w, double value, int size, bool is_real)
{
    if (w->desc.format == AS_TEXT_PLY)
        fprintf(w->out, "%.*f ", is_real ? 6 : 0, value);
    else if (is_real)
        put_real(w, value, size);
    else
        put(w, (uint64_t)value, size);
}

static void write_ply(writer *w)
{
    const rp_mesh *mesh = w->mesh;
    bool is_text = w->desc.format == AS_TEXT_PLY, is_textured = w->desc.is_textured;
    fprintf(w->out,
            "ply\nformat %s 1.0\n%selement vertex %d\nproperty double x\nproperty double y\n"
            "property double z\n%selement face %d\nproperty list uchar int vertex_indices\n"
            "%send_header\n",
            is_text                    ? "ascii"
            : w->desc.format == AS_PLY ? "binary_little_endian"
                                       : "binary_big_endian",
            is_textured ? "comment TextureFile " TEXTURE_NAME "\n" : "", mesh->vertex_count,
            is_textured ? "" : "property uchar red\nproperty uchar green\nproperty uchar blue\n",
            mesh->index_count / 3, is_textured ? "property list uchar float texcoord\n" : "");
    for (int i = 0; i < mesh->vertex_count; i++) {
        for (int axis = 0; axis < 3; axis++)
            put_ply(w, place(w, i, axis), 8, true);
        for (int which = 0; !is_textured && which < 3; which++)
            put_ply(w, channel(w, i, which), 1, false);
        fputs(is_text ? "\n" : "", w->out);
    }
    for (int i = 0; i < mesh->index_count; i += 3) {
        put_ply(w, 3, 1, false);
        for (int corner = 0; corner < 3; corner++)
            put_ply(w, mesh->indices[i + corner], 4, false);
        if (is_textured)
            put_ply(w, 6, 1, false);
        for (int k = 0; is_textured && k < 6; k++)
            put_ply(w, uv(w, mesh->indices[i + k / 2], k % 2), 4, true);
        fputs(is_text ? "\n" : "", w->out);
    }
}

static void write_stl(writer *w)
{
    fprintf(w->out, "%-80s", "solid, though it is binary, and has a facet");
    put(w, w->mesh->index_count / 3, 4);
    for (int i = 0; i < w->mesh->index_count; i += 3) {
        for (int k = -3; k < 9; k++)
            put_real(w, k < 0 ? 0 : place(w, w->mesh->indices[i + k / 3], k % 3), 4);
        put(w, 0, 2);
    }
}

static void write_text_stl(writer *w)
{
    fputs("solid rock\n", w->out);
    for (int i = 0; i < w->mesh->index_count; i++) {
        uint32_t vertex = w->mesh->indices[i];
        fprintf(w->out, "%s  vertex %e %e %e\n%s", i % 3 ? "" : "facet normal 0 0 0\n outer loop\n",
                place(w, vertex, 0), place(w, vertex, 1), place(w, vertex, 2),
                i % 3 == 2 ? " endloop\nendfacet\n" : "");
    }
    fputs("endsolid rock\n", w->out);
}

/* The mesh is stored mirrored in x, and its node mirrors it back. */
static void write_gltf_buffer(writer *w)
{
    const rp_mesh *mesh = w->mesh;
    for (int i = 0; i < 3 * mesh->vertex_count; i++)
        put_real(w, (i % 3 ? 1 : -1) * local(w, i / 3, i % 3), 4);
    for (int i = 0; i < mesh->vertex_count; i++) {
        rp_color color = mesh->vertices[i].color;
        put_real(w, w->desc.is_textured ? uv(w, i, 0) : color.r, 4);
        put_real(w, w->desc.is_textured ? 1 - uv(w, i, 1) : color.g, 4);
        put_real(w, color.b, 4);
    }
    for (int i = mesh->index_count - 1; i >= 0; i--)
        put(w, mesh->indices[i], 4);
    for (int i = 0; i < (w->png.size + 3) / 4 * 4; i++)
        put(w, i < w->png.size ? w->png.bytes[i] : 0, 1);
}

static const char *gltf_text(writer *w, int size)
{
    bool is_glb = w->desc.format == AS_GLB, is_textured = w->desc.is_textured;
    int count = w->mesh->vertex_count, part = 12 * count, indices = 4 * w->mesh->index_count;
    const double *offset = w->desc.offset;
    const char *image =
        is_glb ? "\"bufferView\":3,\"mimeType\":\"image/png\"" : "\"uri\":\"rock%20face.png\"";
    const char *texture =
        rp_format(&w->arena,
                  "\"materials\":[{\"pbrMetallicRoughness\":{\"baseColorTexture\":{\"index\":0}}}],"
                  "\"textures\":[{\"source\":0}],\"images\":[{%s}],",
                  image);
    return rp_format(
        &w->arena,
        "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],\"nodes\":["
        "{\"translation\":[%f,%f,%f],\"children\":[1]},{\"mesh\":0,\"scale\":[-1,1,1]}],%s"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0,%s,\"indices\":2}]}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":%d,\"type\":\"VEC3\"},"
        "{\"bufferView\":1,\"componentType\":5126,\"count\":%d,\"type\":\"VEC%d\"},"
        "{\"bufferView\":2,\"componentType\":5125,\"count\":%d,\"type\":\"SCALAR\"}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":%d},"
        "{\"buffer\":0,\"byteOffset\":%d,\"byteLength\":%d,\"byteStride\":12},"
        "{\"buffer\":0,\"byteOffset\":%d,\"byteLength\":%d},"
        "{\"buffer\":0,\"byteOffset\":%d,\"byteLength\":%d}],\"buffers\":[{%s\"byteLength\":%d}]}  "
        " ",
        offset[0], offset[1], offset[2], is_textured ? texture : "",
        is_textured ? "\"TEXCOORD_0\":1},\"material\":0" : "\"COLOR_0\":1}", count, count,
        is_textured ? 2 : 3, w->mesh->index_count, part, part, part, 2 * part, indices,
        2 * part + indices, w->png.size, is_glb ? "" : "\"uri\":\"rock.bin\",", size);
}

static void write_gltf(writer *w)
{
    int size = 24 * w->mesh->vertex_count + 4 * w->mesh->index_count + (w->png.size + 3) / 4 * 4;
    const char *text = gltf_text(w, size);
    size_t text_size = strlen(text) / 4 * 4;
    if (w->desc.format == AS_GLTF) {
        fputs(text, w->out);
        fclose(w->out);
        w->out = fopen(rp_format(&w->arena, "%srock.bin", w->folder), "wb");
    } else {
        fputs("glTF", w->out);
        put(w, 2, 4);
        put(w, 28 + text_size + size, 4);
        put(w, text_size, 4);
        fprintf(w->out, "JSON%.*s", (int)text_size, text);
        put(w, size, 4);
        fwrite("BIN", 1, 4, w->out);
    }
    write_gltf_buffer(w);
}

/* An FBX record starts with where it ends, so that is filled in afterwards. */
static void patch(writer *w, long at, long value)
{
    long end = ftell(w->out);
    fseek(w->out, at, SEEK_SET);
    put(w, value, 4);
    fseek(w->out, end, SEEK_SET);
}

static void put_array(writer *w, char kind)
{
    const rp_mesh *mesh = w->mesh;
    bool is_whole = kind == 'f' || kind == 'm';
    int width = kind == 'v' ? 3 : kind == 'c' ? 4 : 2;
    int count = kind == 'm' ? 1 : kind == 'f' ? mesh->index_count : width * mesh->vertex_count;
    put(w, is_whole ? 'i' : 'd', 1);
    put(w, count, 8);
    put(w, (uint64_t)count * (is_whole ? 4 : 8), 4);
    for (int i = 0; i < count; i++)
        switch (kind) {
        case 'm': put(w, 0, 4); break;
        case 'f': put(w, i % 3 == 2 ? ~mesh->indices[i] : mesh->indices[i], 4); break;
        case 'v': put_real(w, local(w, i / 3, i % 3), 8); break;
        case 'u': put_real(w, uv(w, i / 2, i % 2), 8); break;
        default: put_real(w, i % 4 < 3 ? channel(w, i / 4, i % 4) / 255.0 : 1, 8);
        }
}

static void put_sized(writer *w, const void *bytes, size_t size)
{
    put(w, size, 4);
    fwrite(bytes, 1, size, w->out);
}

/* A letter for each property. S takes a text, D a double, and I and L an int; R is the texture. The
 * arrays are of vertices, faces, materials, UVs and colours, by their first letters. */
static long open_record(writer *w, const char *name, const char *kinds, ...)
{
    long start = ftell(w->out);
    put(w, (uint64_t)strlen(kinds) << 32, 8);
    put(w, (uint64_t)strlen(name) << 32, 5);
    fputs(name, w->out);
    long properties = ftell(w->out);
    va_list values;
    va_start(values, kinds);
    for (const char *kind = kinds; *kind; kind++) {
        if (*kind >= 'a') {
            put_array(w, *kind);
            continue;
        }
        put(w, *kind, 1);
        if (*kind == 'S') {
            const char *text = va_arg(values, const char *);
            put_sized(w, text, strlen(text));
        } else if (*kind == 'R') {
            put_sized(w, w->png.bytes, w->png.size);
        } else if (*kind == 'D') {
            put_real(w, va_arg(values, double), 8);
        } else {
            put(w, va_arg(values, int), *kind == 'L' ? 8 : 4);
        }
    }
    va_end(values);
    patch(w, start + 8, ftell(w->out) - properties);
    patch(w, start, ftell(w->out));
    return start;
}

static void close_record(writer *w, long start)
{
    put(w, 0, 8);
    put(w, 0, 5);
    patch(w, start, ftell(w->out));
}

static void write_fbx_geometry(writer *w)
{
    bool is_textured = w->desc.is_textured;
    const char *layer_kind = is_textured ? "LayerElementUV" : "LayerElementColor";
    long geometry = open_record(w, "Geometry", "LSS", 1, "Rock", "Mesh");
    open_record(w, "Vertices", "v");
    open_record(w, "PolygonVertexIndex", "f");
    long paint = open_record(w, layer_kind, "I", 0);
    open_record(w, "MappingInformationType", "S", "ByVertice");
    open_record(w, "ReferenceInformationType", "S", "Direct");
    open_record(w, is_textured ? "UV" : "Colors", is_textured ? "u" : "c");
    close_record(w, paint);
    paint = open_record(w, "LayerElementMaterial", "I", 0);
    open_record(w, "MappingInformationType", "S", "AllSame");
    open_record(w, "ReferenceInformationType", "S", "IndexToDirect");
    open_record(w, "Materials", "m");
    close_record(w, paint);
    long layer = open_record(w, "Layer", "I", 0);
    for (int i = 0; i <= is_textured; i++) {
        long element = open_record(w, "LayerElement", "");
        open_record(w, "Type", "S", i ? "LayerElementMaterial" : layer_kind);
        open_record(w, "TypedIndex", "I", 0);
        close_record(w, element);
    }
    close_record(w, layer);
    close_record(w, geometry);
}

static void write_fbx_material(writer *w)
{
    long record = open_record(w, "Material", "LSS", 3, "Rock", "");
    open_record(w, "ShadingModel", "S", "phong");
    close_record(w, record);
    record = open_record(w, "Texture", "LSS", 4, "Rock", "");
    open_record(w, "RelativeFilename", "S", TEXTURE_NAME);
    close_record(w, record);
    record = open_record(w, "Video", "LSS", 5, "Rock", "Clip");
    open_record(w, "RelativeFilename", "S", TEXTURE_NAME);
    open_record(w, "Content", "R");
    close_record(w, record);
}

static void write_fbx(writer *w)
{
    const double *offset = w->desc.offset;
    fwrite("Kaydara FBX Binary  \0\x1a", 1, 23, w->out);
    put(w, 7400, 4);
    long record = open_record(w, "FBXHeaderExtension", "");
    open_record(w, "FBXVersion", "I", 7400);
    close_record(w, record);
    record = open_record(w, "GlobalSettings", "");
    long properties = open_record(w, "Properties70", "");
    open_record(w, "P", "SSSSD", "UnitScaleFactor", "double", "Number", "", 100.0);
    close_record(w, properties);
    close_record(w, record);
    long objects = open_record(w, "Objects", "");
    write_fbx_geometry(w);
    record = open_record(w, "Model", "LSS", 2, "Rock", "Mesh");
    properties = open_record(w, "Properties70", "");
    open_record(w, "P", "SSSSDDD", "Lcl Translation", "Lcl Translation", "", "A", offset[0],
                offset[1], offset[2]);
    close_record(w, properties);
    close_record(w, record);
    if (w->desc.is_textured)
        write_fbx_material(w);
    close_record(w, objects);
    record = open_record(w, "Connections", "");
    open_record(w, "C", "SLL", "OO", 2, 0);
    open_record(w, "C", "SLL", "OO", 1, 2);
    if (w->desc.is_textured) {
        open_record(w, "C", "SLL", "OO", 3, 2);
        open_record(w, "C", "SLLS", "OP", 4, 3, "DiffuseColor");
        open_record(w, "C", "SLL", "OO", 5, 4);
    }
    close_record(w, record);
    for (int i = 0; i < 4; i++)
        put(w, 0, 8);
}

void write_model(const char *path, const rp_mesh *mesh, model_desc desc)
{
    static void (*const WRITERS[])(writer * w) = {write_obj,  write_ply,  write_ply,
                                                  write_ply,  write_stl,  write_text_stl,
                                                  write_gltf, write_gltf, write_fbx};
    writer w = {fopen(path, "wb"), mesh, .desc = desc};
    assert_non_null(w.out);
    w.folder = rp_format(&w.arena, "%.*s", (int)(rp_path_name(path) - path), path);
    if (desc.is_textured)
        make_texture(&w);
    if (desc.is_textured && desc.format < AS_GLB)
        write_beside(&w, TEXTURE_NAME, w.png.bytes, w.png.size);
    WRITERS[desc.format](&w);
    fclose(w.out);
    free(w.png.bytes);
    rp_arena_free(&w.arena);
}
