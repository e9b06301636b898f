#pragma once

#include "app/render/icons.h"

#include <QPushButton>

#include <optional>

namespace ninegrid {

/// A push button that Enter presses as well as Space. Its label is shown literally, "&" included.
class Button : public QPushButton {
    Q_OBJECT

public:
    /// A page has at most one Primary button: its next step.
    enum class Kind { Normal, Primary, Quiet };

    explicit Button(const QString& label, std::optional<Icon> icon = {}, Kind kind = Kind::Normal);
    /// Shows only the icon; the name is for the tooltip and for screen readers.
    static Button* iconOnly(Icon icon, const QString& name, Kind kind = Kind::Quiet);

    void setLabel(QString label);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

/// For the arrows that turn through so many steps. One that has nowhere to go is disabled, and hands the
/// keyboard to the other.
void enableArrows(Button& previous, Button& next, std::size_t step, std::size_t steps);

} // namespace ninegrid
