#include "breeds.h"

#include <string.h>

/* clang-format off */
const pet_breed pet_breeds[PET_BREED_COUNT] = {
    /* id, name, height, radius, walk, run, range, coats */
    [PET_LABRADOR] = {"labrador", "Labrador", 0.8f, 0.3f, 1.5f, 6.5f, 10, 3,
        {{"yellow", "Yellow"}, {"chocolate", "Chocolate"}, {"black", "Black"}}},
    [PET_GOLDEN_RETRIEVER] = {"golden_retriever", "Golden retriever", 0.82f, 0.3f, 1.5f, 6.3f, 10, 3,
        {{"golden", "Golden"}, {"cream", "Cream"}, {"red", "Red"}}},
    [PET_BEAGLE] = {"beagle", "Beagle", 0.62f, 0.25f, 1.3f, 5.5f, 12, 3,
        {{"tricolour", "Tricolour"}, {"lemon", "Lemon"}, {"red_and_white", "Red and white"}}},
    [PET_CORGI] = {"corgi", "Corgi", 0.52f, 0.25f, 1.2f, 5, 8, 3,
        {{"red", "Red"}, {"tricolour", "Tricolour"}, {"sable", "Sable"}}},
    [PET_DACHSHUND] = {"dachshund", "Dachshund", 0.45f, 0.24f, 1.1f, 4.5f, 8, 3,
        {{"red", "Red"}, {"black_and_tan", "Black and tan"}, {"dapple", "Dapple"}}},
    [PET_HUSKY] = {"husky", "Husky", 0.82f, 0.3f, 1.6f, 7, 13, 3,
        {{"grey", "Grey"}, {"black", "Black"}, {"copper", "Copper"}}},
    [PET_SHIBA] = {"shiba", "Shiba", 0.64f, 0.25f, 1.4f, 5.8f, 10, 3,
        {{"red", "Red"}, {"black_and_tan", "Black and tan"}, {"cream", "Cream"}}},
    [PET_BORDER_COLLIE] = {"border_collie", "Border collie", 0.75f, 0.28f, 1.6f, 7.5f, 12, 3,
        {{"black_and_white", "Black and white"}, {"chocolate", "Chocolate"},
         {"blue_merle", "Blue merle"}}},
    [PET_DALMATIAN] = {"dalmatian", "Dalmatian", 0.85f, 0.3f, 1.6f, 7, 12, 3,
        {{"black_spots", "Black spots"}, {"liver_spots", "Liver spots"},
         {"lemon_spots", "Lemon spots"}}},
    [PET_GREYHOUND] = {"greyhound", "Greyhound", 0.98f, 0.3f, 1.7f, 9, 11, 3,
        {{"blue", "Blue"}, {"fawn", "Fawn"}, {"brindle", "Brindle"}}},
    [PET_POODLE] = {"poodle", "Poodle", 0.88f, 0.28f, 1.5f, 6.3f, 9, 3,
        {{"white", "White"}, {"apricot", "Apricot"}, {"black", "Black"}}},
    [PET_GERMAN_SHEPHERD] = {"german_shepherd", "German shepherd", 0.88f, 0.32f, 1.6f, 7.2f, 11, 3,
        {{"black_and_tan", "Black and tan"}, {"sable", "Sable"}, {"white", "White"}}},
    [PET_DOBERMANN] = {"dobermann", "Dobermann", 0.95f, 0.32f, 1.7f, 7.6f, 11, 3,
        {{"black_and_rust", "Black and rust"}, {"brown", "Brown"}, {"blue", "Blue"}}},
    [PET_JACK_RUSSELL] = {"jack_russell", "Jack Russell", 0.5f, 0.22f, 1.3f, 6, 11, 3,
        {{"tan_and_white", "Tan and white"}, {"tricolour", "Tricolour"},
         {"black_and_white", "Black and white"}}},
    [PET_SPANIEL] = {"cocker_spaniel", "Cocker spaniel", 0.6f, 0.25f, 1.3f, 5.5f, 10, 3,
        {{"golden", "Golden"}, {"liver_and_white", "Liver and white"}, {"blue_roan", "Blue roan"}}},
    [PET_BULLDOG] = {"french_bulldog", "French bulldog", 0.52f, 0.25f, 1.1f, 4.2f, 6, 3,
        {{"fawn", "Fawn"}, {"pied", "Pied"}, {"blue", "Blue"}}},
    [PET_SAINT_BERNARD] = {"saint_bernard", "Saint Bernard", 1.02f, 0.36f, 1.3f, 5, 7, 3,
        {{"red_and_white", "Red and white"}, {"mahogany", "Mahogany"}, {"splashed", "Splashed"}}},
    [PET_PUG] = {"pug", "Pug", 0.55f, 0.25f, 1.2f, 4.5f, 7, 1,
        {{"fawn", "Fawn"}}},
};
/* clang-format on */

int pet_find_breed(const char *id)
{
    for (int i = 0; i < PET_BREED_COUNT; i++)
        if (strcmp(pet_breeds[i].id, id) == 0)
            return i;
    return -1;
}

int pet_find_coat(const pet_breed *breed, const char *id)
{
    for (int i = 0; i < breed->coat_count; i++)
        if (strcmp(breed->coats[i].id, id) == 0)
            return i;
    return -1;
}
