// The picture of whichever view is showing.
#pragma once

#include "app/workbench/artist.hpp"
#include "app/workbench/drone_artist.hpp"
#include "app/workbench/sprite_artist.hpp"

namespace hitlab {

class ViewArtist {
public:
    explicit ViewArtist(Medium medium = Medium::window) : shapes_(medium) {}

    Picture draw(const Workbench& workbench, MarkSheet sheet, Detail detail) {
        switch (workbench.view()) {
            case View::masks: return sprites_.draw(workbench, std::move(sheet));
            case View::swarm:
                return swarm_picture(workbench.swarm(), workbench.reveal(), std::move(sheet));
            case View::drone:
                return drone_.draw(workbench.drone(),
                                   {workbench.reveal(), workbench.is_on(Layer::index)},
                                   workbench.words(), std::move(sheet));
            default: return shapes_.draw(workbench, std::move(sheet), detail);
        }
    }

    /// Will the next picture of the shapes show more, even if nothing changes?
    [[nodiscard]] bool is_busy() const { return shapes_.is_busy(); }

private:
    Artist shapes_;
    SpriteArtist sprites_;
    DroneArtist drone_;
};

}  // namespace hitlab
