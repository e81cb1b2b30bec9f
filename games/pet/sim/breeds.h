/* The breeds, as far as the rules care. Saves name a breed and a coat by id, never by number. */
#ifndef PET_BREEDS_H
#define PET_BREEDS_H

#define PET_MAX_COATS 3

typedef enum pet_breed_number {
    PET_LABRADOR,
    PET_GOLDEN_RETRIEVER,
    PET_BEAGLE,
    PET_CORGI,
    PET_DACHSHUND,
    PET_HUSKY,
    PET_SHIBA,
    PET_BORDER_COLLIE,
    PET_DALMATIAN,
    PET_GREYHOUND,
    PET_POODLE,
    PET_GERMAN_SHEPHERD,
    PET_DOBERMANN,
    PET_JACK_RUSSELL,
    PET_SPANIEL,
    PET_BULLDOG,
    PET_SAINT_BERNARD,
    PET_PUG,
    PET_BREED_COUNT
} pet_breed_number;

typedef struct pet_coat {
    const char *id, *name;
} pet_coat;

typedef struct pet_breed {
    const char *id, *name;
    float height;                /* m to the top of its head, standing */
    float radius;                /* m: the room that it needs to pass */
    float walk_speed, run_speed; /* m/s */
    float roam_range;            /* m that it strays when it does as it likes */
    int coat_count;
    pet_coat coats[PET_MAX_COATS];
} pet_breed;

extern const pet_breed pet_breeds[PET_BREED_COUNT];

/* Each gives -1 for an id that it does not know. */
int pet_find_breed(const char *id);
int pet_find_coat(const pet_breed *breed, const char *id);

#endif
