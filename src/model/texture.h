/* Pictures that a model is painted with. They last as long as the intake. */
#ifndef RP_MODEL_TEXTURE_H
#define RP_MODEL_TEXTURE_H

#include "model/intake.h"

/* If they fail, both warn and give an image with no pixels. */
rp_image rp_texture_load(rp_intake *intake, const char *name);
rp_image rp_texture_decode(rp_intake *intake, const char *name, const void *bytes, size_t size);

/* Paints a triangle's corners, if the texture has pixels. v runs upwards. */
void rp_texture_paint(rp_intake *intake, const rp_image *texture, const uint32_t points[3],
                      const rp_vec2 uvs[3]);

#endif
