#pragma once

#include "app/render/numerals.h"
#include "app/ui/play/pen.h"

#include <QToolButton>

namespace ninegrid {

/// One key of the pad: its digit and how many of it are still missing, or its marking tint.
class PadKey : public QToolButton {
    Q_OBJECT

public:
    PadKey(Digit digit, QWidget* parent);

    /// No count is shown while the board is hidden. A digit that clashes somewhere is never ticked off.
    /// The digit that the board is filtered by is marked like a picked one.
    void present(const Pen& pen, std::optional<int> missing, bool clashes = false, bool filtered = false);
    std::optional<int> missing() const { return m_face.missing; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { m_numerals = {}; }

private:
    struct Face {
        std::optional<int> missing;
        std::optional<Tint> tint;
        bool note = false;
        bool picked = false;
        bool corner = false;
        bool clashes = false;
        bool operator==(const Face&) const = default;
    };

    Digit m_digit;
    Face m_face;
    NumeralCache m_numerals;
};

} // namespace ninegrid
