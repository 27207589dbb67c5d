/* The texts of parts and pairings, with their keys. */
#include "pack/phrase_key.h"
#include "ricasso/body.h"
#include "ricasso/fighter.h"

ric_phrase ric_part_phrase(const ric_pack *pack, ric_id body, ric_id part)
{
    ric_part_info info = ric_part(pack, body, part);

    return ric_keyed_phrase(info.name, "part", ric_id_text(pack, RIC_KIND_BODY, body), info.id_text);
}

ric_phrase ric_reason_phrase(const ric_pack *pack, ric_id pairing)
{
    return ric_keyed_phrase(ric_pairing_reason(pack, pairing), "reason", NULL,
                            ric_id_text(pack, RIC_KIND_PAIRING, pairing));
}
