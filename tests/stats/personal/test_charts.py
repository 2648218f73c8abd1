def test_the_charts_have_their_figures_as_text(phone):
    phone.repeat(phone.lose(), 4)
    assert "Finish 5 more games" in phone.get("/stats/").text
    phone.repeat(phone.win(), 21)
    response = phone.get("/stats/")
    points = [(point.games, point.rate) for point in response.context["trend"].points]
    assert points == [(5, "0%"), (10, "50%"), (15, "67%"), (20, "75%"), (25, "100%"), (27, "100%")]
    assert "Your win rate went from 0% on" in response.text
    bars = {bar.label: (bar.games, bar.width) for bar in response.context["bars"] if bar.games}
    assert bars == {"All 28": (22, "100.0%"), "4–7": (5, "22.7%")}
