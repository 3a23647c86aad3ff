#include "app/views/masks/masks_state.hpp"
#include "app/io/json/object_text.hpp"
#include "app/views/masks/masks_view.hpp"

namespace hitlab {

std::string MasksState::json() const {
    ObjectText object;
    canvas.write(object);
    return object.text();
}

MasksState MasksState::from_json(const Json& object) { return {SpriteCanvasState::read(object)}; }

MasksState MasksState::for_another_document() const {
    return {{.analysis = pair.analysis.for_another_document()}};
}

ViewType masks_view_type() {
    return view_type<MasksView, MasksState>(tr("Pixel masks"), {ctrl_key('2')});
}

}  // namespace hitlab
