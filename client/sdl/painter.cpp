#include "client/sdl/painter.hpp"

#include "client/ui/theme.hpp"
#include "common/base/input_error.hpp"

namespace mazechase::sdl {

void Painter::paint(const view::DrawList& list) {
  if (list.scale != scale_) forget();
  scale_ = list.scale;
  SDL_SetRenderDrawBlendMode(&renderer_, SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(&renderer_, view::kNight.r, view::kNight.g, view::kNight.b, 255);
  SDL_RenderSetClipRect(&renderer_, nullptr);
  SDL_RenderClear(&renderer_);
  for (const view::DrawList::Item& item : list.items) std::visit([this](const auto& kind) { draw(kind); }, item);

  corners_.end_frame();
  figures_.end_frame();
  labels_.end_frame();
  mosaics_.end_frame();
}

view::Image Painter::capture(const view::DrawList& list) {
  paint(list);
  view::Image image;
  SDL_GetRendererOutputSize(&renderer_, &image.width, &image.height);
  image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
  if (SDL_RenderReadPixels(&renderer_, nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels.data(), 4 * image.width) != 0)
    throw InputError(std::string("cannot read the picture back: ") + SDL_GetError());
  for (view::Colour& pixel : image.pixels) pixel.a = 255;
  return image;
}

void Painter::forget() {
  corners_.clear();
  figures_.clear();
  labels_.clear();
  mosaics_.clear();
}

template <class Items, class Make>
const Painter::Kept& Painter::keep(Items& shelf, const typename Items::Key& key, view::Colour tint, Make make) {
  const Kept& kept = shelf.find(key, [&] {
    Kept made{make()};
    SDL_QueryTexture(made.texture.get(), nullptr, nullptr, &made.width, &made.height);
    SDL_SetTextureBlendMode(made.texture.get(), SDL_BLENDMODE_BLEND);
    return made;
  });
  // SDL ignores a texture that could not be made, and the rest of the frame still shows.
  SDL_SetTextureColorMod(kept.texture.get(), tint.r, tint.g, tint.b);
  SDL_SetTextureAlphaMod(kept.texture.get(), tint.a);
  return kept;
}

Texture Painter::upload(const view::Image& image) {
  // Converted to the renderer's own format, which is several times quicker to draw without a GPU.
  const Surface surface(SDL_CreateRGBSurfaceWithFormatFrom(const_cast<view::Colour*>(image.pixels.data()), image.width,
                                                           image.height, 32, 4 * image.width, SDL_PIXELFORMAT_RGBA32));
  const Surface converted(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_ARGB8888, 0));
  return Texture(SDL_CreateTextureFromSurface(&renderer_, converted.get()));
}

SDL_Rect Painter::pixels(view::Box box) const {
  return {pixels(box.x), pixels(box.y), pixels(box.x + box.w) - pixels(box.x), pixels(box.y + box.h) - pixels(box.y)};
}

void Painter::draw(const view::Panel& panel) {
  const SDL_Rect box = pixels(panel.box);
  const int radius = std::max(0, std::min({pixels(panel.radius), box.w / 2, box.h / 2}));
  const int line = panel.stroke > 0 ? std::max(1, pixels(panel.stroke)) : 0;
  const int edge = line > 0 ? line : radius;
  const int across = box.w - 2 * radius;
  const int down = box.h - 2 * radius;
  const std::array<SDL_Rect, 5> parts{{{box.x + radius, box.y, across, edge},
                                       {box.x + radius, box.y + box.h - edge, across, edge},
                                       {box.x, box.y + radius, edge, down},
                                       {box.x + box.w - edge, box.y + radius, edge, down},
                                       {box.x + radius, box.y + radius, line > 0 ? 0 : across, down}}};
  SDL_SetRenderDrawColor(&renderer_, panel.colour.r, panel.colour.g, panel.colour.b, panel.colour.a);
  for (const SDL_Rect& part : parts) {
    if (part.w > 0 && part.h > 0) SDL_RenderFillRect(&renderer_, &part);
  }
  if (radius == 0) return;
  const Kept& corners =
      keep(corners_, {radius, line}, panel.colour, [&] { return upload(view::paint_corners(radius, line)); });
  for (int corner = 0; corner < 4; ++corner) {
    const SDL_Rect from{corner % 2 * radius, corner / 2 * radius, radius, radius};
    const SDL_Rect to{box.x + corner % 2 * (box.w - radius), box.y + corner / 2 * (box.h - radius), radius, radius};
    SDL_RenderCopy(&renderer_, corners.texture.get(), &from, &to);
  }
}

void Painter::draw(const view::Sprite& sprite) {
  const int side = std::max(2, pixels(sprite.diameter * view::kFigureMargin));
  const Kept& kept = keep(figures_, {sprite.figure, side}, sprite.colour,
                          [&] { return upload(view::paint_figure(sprite.figure, side)); });
  const auto whole = static_cast<float>(side);
  const int hidden = static_cast<int>(whole * (1 - std::clamp(sprite.level, 0.F, 1.F)));
  const SDL_Rect from{0, hidden, side, side - hidden};
  const SDL_FRect to{sprite.centre.x * scale_ - whole / 2,
                     sprite.centre.y * scale_ - whole / 2 + static_cast<float>(hidden), whole,
                     static_cast<float>(from.h)};
  SDL_RenderCopyF(&renderer_, kept.texture.get(), &from, &to);
}

void Painter::draw(const view::Label& label) {
  const int size = pixels(label.size);
  const Kept& kept = keep(labels_, {label.text, size}, label.colour, [&] {
    return Texture(SDL_CreateTextureFromSurface(&renderer_, fonts_.render(label.text, size).get()));
  });
  const SDL_Rect to{pixels(label.start.x), pixels(label.start.y) - kept.height / 2, kept.width, kept.height};
  SDL_RenderCopy(&renderer_, kept.texture.get(), nullptr, &to);
}

void Painter::draw(const view::Mosaic& mosaic) {
  const int cell = pixels(mosaic.cell);
  const Kept& kept = keep(mosaics_, {mosaic.rows, cell, mosaic.colour}, view::kWhite.faded(mosaic.opacity),
                          [&] { return upload(mosaic.paint(*mosaic.rows, cell, mosaic.colour)); });
  const SDL_Rect to{pixels(mosaic.corner.x), pixels(mosaic.corner.y), kept.width, kept.height};
  SDL_RenderCopy(&renderer_, kept.texture.get(), nullptr, &to);
}

void Painter::draw(const view::Clip& clip) {
  const SDL_Rect box = pixels(clip.box.value_or(view::Box{}));
  SDL_RenderSetClipRect(&renderer_, clip.box ? &box : nullptr);
}

}  // namespace mazechase::sdl
