#include "app/views/masks/masks_state.hpp"

#include <cmath>
#include "app/io/json/object_text.hpp"
#include "app/scene/posing.hpp"
#include "app/views/masks/masks_view.hpp"

namespace hitlab {

std::string MasksState::json() const {
    ObjectText object;
    canvas.write(object);
    return object.text();
}

MasksState MasksState::from_json(const Json& object) { return {SpriteCanvasState::read(object)}; }

MasksState MasksState::for_another_document() const {
    return {{.analysis = canvas.analysis.for_another_document()}};
}

ViewType masks_view_type() {
    const auto parts = [](ScreenState& state) {
        SpriteCanvasState& own = state.edit<MasksState>().canvas;
        return ViewParts{.framing = &own.editor.framing, .analysis = &own.analysis};
    };
    const auto explanation = [](const ScreenState& state) -> SharedExplanation {
        return std::make_shared<const MaskExplanation>(compare(sprites_of(state.scene)));
    };
    const auto movable = [](const ScreenState& state) -> std::optional<Movable> {
        const SpritePair& pair = sprites_of(state.scene);
        const auto reach = [&](const Sprite& sprite) {
            const auto mask = posed(sprite, pair.rule).mask;
            return corner_of({mask->width() + 1, mask->height() + 1});
        };
        return Movable{
            corner_of(pair.sprites.b.at - pair.sprites.a.at),
            {Vec2{} - reach(pair.sprites.b), reach(pair.sprites.a)},
            [](Vec2 at) { return setting("offset", {std::round(at.x), std::round(at.y)}); },
            1};
    };
    return view_type<MasksView, MasksState>(
        {.label = tr("Pixel masks"),
         .shortcuts = {ctrl_key('2')},
         .lesson = "bits",
         .content = ViewContent::sprites,
         .saved_as = ViewId::masks,
         .lessons = {.parts = parts, .explanation = explanation, .movable = movable}});
}

}  // namespace hitlab
