/* The functions of qedoku/logic.h. */
#include "qedoku.h"

#include "logic/techniques.h"

const char *qed_level_name(qed_level level)
{
    return level_name(level);
}

qed_level qed_level_from_name(const char *name)
{
    return level_from_name(name);
}

const char *qed_technique_name(int index)
{
    return index >= 0 && index < TECHNIQUE_COUNT ? technique_name(index) : NULL;
}
