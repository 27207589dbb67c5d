-- What the player has picked, and what a click on the square under the mouse would do.

local plan = {}

local function is_among(unit, units)
    for _, other in ipairs(units) do
        if other == unit then
            return true
        end
    end
    return false
end

local function attacks_of(unit)
    local attacks = {}

    for _, option in ipairs(unit:options()) do
        attacks[#attacks + 1] = option.strikes and option.technique or nil
    end

    return attacks
end

local function aim_at_unit(made, other)
    local order = { technique = made.attack, target = other }
    local refusal = made.unit:check(order)

    if refusal == "ok" then
        made.order, made.forecast = order, made.unit:forecast_order(order)
    else
        made.refusal = refusal
    end
end

local function aim_at_square(made, square)
    for _, reached in ipairs(made.reachable) do
        if reached.x == square.x and reached.y == square.y then
            made.order = { technique = "walk", square = square }
            made.route = made.unit:route(made.order)
        end
    end
end

-- `picked` has the `unit` and the `attack` that the player last chose; either may no longer do.
function plan.make(fight, picked, square)
    local world, awaited = fight.world, fight:awaited()
    local number = square and world:unit_at(square) or 0
    local made = { awaited = awaited, square = square, attacks = {}, reachable = {}, targets = {} }

    made.hovered = number ~= 0 and world:unit(number) or nil
    made.unit = is_among(picked.unit, awaited) and picked.unit or awaited[1]
    if not made.unit then
        return made
    end

    made.attacks = attacks_of(made.unit)
    made.attack = is_among(picked.attack, made.attacks) and picked.attack or made.attacks[1]
    made.reachable = made.unit:destinations("walk")
    made.targets = made.attack and made.unit:targets(made.attack) or {}

    if is_among(made.hovered, awaited) then
        made.pick = made.hovered
    elseif made.hovered and not made.hovered:describe().controlled and made.attack then
        aim_at_unit(made, made.hovered)
    elseif square then
        aim_at_square(made, square)
    end

    return made
end

return plan
