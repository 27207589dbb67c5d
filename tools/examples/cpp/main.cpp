// Ricasso from C++. The headers need no wrapping, and since a world is one block with no pointers into itself, a vector
// gives it value semantics: a copy is a snapshot.
#include "game.h"

#include <cstddef>
#include <iostream>
#include <stdexcept>
#include <vector>

namespace
{

class World
{
  public:
    World(const ric_pack &pack, ric_id scene, std::uint64_t seed)
    {
        ric_world_desc desc{};

        desc.scene = scene;
        desc.seed = seed;
        memory_.resize(ric_world_size(&pack, &desc));
        check(ric_world_init(&pack, get(), memory_.size(), &desc));
    }

    ric_world *get()
    {
        return reinterpret_cast<ric_world *>(memory_.data());
    }

    // Passes each event of one step to `hear`, and returns whether there is more to come.
    template <typename Listener> bool step(Listener hear)
    {
        const ric_step step = ric_world_step(get());

        for (std::uint32_t i = 0; i < step.event_count; i++) {
            hear(step.events[i]);
        }

        check(step.error);
        return step.status != RIC_STEP_ENDED;
    }

  private:
    static void check(ric_error error)
    {
        if (error != RIC_OK) {
            throw std::runtime_error(ric_error_text(error));
        }
    }

    std::vector<std::byte> memory_;
};

void tell(World &world, const ric_event &event)
{
    if (event.type == RIC_EVENT_STRIKE && event.result.end == RIC_END_HIT) {
        const ric_id body = ric_unit_fighter(world.get(), event.other)->body;

        std::cout << "beat " << event.beat << ": " << ric_id_text(&game_pack, RIC_KIND_TECHNIQUE, event.id)
                  << " hits the " << ric_part(&game_pack, body, event.result.part).id_text << " for "
                  << event.result.damage << '\n';
    } else if (event.type == RIC_EVENT_OUTCOME) {
        std::cout << "outcome: " << ric_id_text(&game_pack, RIC_KIND_OUTCOME, event.id) << '\n';
    }
}

// Takes the world by value, so the caller's is left as it was.
std::uint32_t beats_to_the_end(World future)
{
    while (future.step([](const ric_event &) {})) {
    }

    return ric_world_describe(future.get()).beat;
}

} // namespace

int main()
{
    try {
        World world(game_pack, GAME_SCENE_BRIDGE, 7);

        std::cout << "this will take " << beats_to_the_end(world) << " beats\n";

        while (world.step([&](const ric_event &event) { tell(world, event); })) {
        }
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
