/* Making a garden from a file playable. */
#ifndef PET_SURVEY_H
#define PET_SURVEY_H

#include "garden.h"

/* A garden's `settle`: moves whatever could not be used where it is, and warns of each. */
void pet_survey(void *garden, const rp_notes *notes);

#endif
