"""Fails when the world's state gains something that saves know nothing about, or the manual falls behind the format."""

import re
import unittest

from end_to_end import SOURCE

STATE = (SOURCE / "runtime/src/world/state.h").read_text(encoding="utf-8")
HEADERS = STATE + "".join(path.read_text(encoding="utf-8") for path in (SOURCE / "runtime/include/ricasso").glob("*.h"))
FORMAT = (SOURCE / "runtime/src/save/format.h").read_text(encoding="utf-8")
FIELDS = re.findall(r"X\((\d+), ([a-z]+), ([\w.\[\]]+), RIC_\w+\)", FORMAT)
RECORDS = re.findall(r"X\((\d+), ([A-Z_]+), [a-z]+,", FORMAT)

# What ric_fighter_init and ric_assess_fighter work out again.
REASSESSED = "lost_holds lost_vital maimed part_count hands legs lame_legs pace"

# For each struct: its shape in RIC_FIELDS, the path to it there, and the members that reach a save in some other way.
STRUCTS = {
    "ric_world": ("world", "", "timer_count own_map units"),
    "ric_unit_state": ("unit", "state.", "status_count has_order order activity latches"),
    "ric_held_status": ("status", "", "latches"),
    "ric_job": ("job", "", "kind"),
    "ric_blow_facts": ("blow", "", "armor"),
    "ric_order": ("job", "order.", ""),
    "ric_fighter": ("fighter", "", "armor armor_count " + REASSESSED),
}
ADVICE = "is not saved: see 'Adding to the format' in docs/saves.md, or list it under Derived or Passing"


def lasting_members(struct):
    """The names of a struct's members, but for those that are derived or passing."""
    body = re.findall(r"struct " + struct + r" \{(.*?)\n\}", HEADERS, re.S)[0]
    lasting = re.split(r"/\* (?:Derived|Passing)\.", body.rpartition("/* Lasting. */")[2])[0]
    body = re.sub(r"/\*.*?\*/", "", lasting, flags=re.S)
    return set(re.findall(r"(\w+)(?:\[\w*\])?;", body))


class Coverage(unittest.TestCase):
    def test_every_lasting_member_is_saved(self):
        for struct, (shape, path, others) in STRUCTS.items():
            members = [member for _, of, member in FIELDS if of == shape and member.startswith(path)]
            saved = {member.replace(path, "", 1).split(".")[0] for member in members} | set(others.split())
            self.assertTrue(lasting_members(struct))
            for member in lasting_members(struct) - saved:
                self.fail(f"{struct}.{member} {ADVICE}")

    def test_every_lasting_array_is_saved(self):
        regions = re.findall(r"^    RIC_REGION_(\w+),", STATE.partition("/* The workspace. */")[0], re.M)
        self.assertEqual(regions, ["KITS", "COUNTERS", "AREAS", "LATCHES", "TERRAIN", "TIMERS"], ADVICE)

        kit = re.findall(r"Offsets within a kit.*?\*/(.*?)uint32_t kit_size", STATE, re.S)[0]
        self.assertEqual(re.findall(r"(\w+);", kit), ["attributes", "known", "statuses", "cooldowns"], ADVICE)

    def test_every_job_that_can_wait_between_steps_is_saved(self):
        jobs = set(re.findall(r"^    RIC_JOB_(\w+)", STATE, re.M))
        saved = set(re.findall(r"X\(\d+, [A-Z_]+, job, .*, (\w+)\)", FORMAT))
        self.assertEqual(jobs - saved, {"TRIGGER", "TERRAIN", "RESOLVE"}, ADVICE)

    def test_the_manual_has_every_record_and_tag(self):
        manual = (SOURCE / "docs/saves.md").read_text(encoding="utf-8")
        self.assertEqual([int(tag) for tag, _, _ in FIELDS], list(range(1, len(FIELDS) + 1)))

        for number, name in RECORDS:
            self.assertTrue(f"| {number} | `{name}` |" in manual, f"docs/saves.md lacks record {number}, {name}")
        for tag, _, member in FIELDS:
            name = re.sub(r"^(state|order|squares)\.", "", member)
            self.assertTrue(f"{tag} `{name}`" in manual, f"docs/saves.md lacks tag {tag}, {name}")


if __name__ == "__main__":
    unittest.main()
