"""The recall page's default work with Streamlit's own slider and charts, to measure against."""

import plotly.graph_objects as go
import streamlit as st

import dam_core as dam


@st.cache_resource
def stored() -> dam.DenseMemory:
    return dam.DenseMemory(dam.load_memories("digits", 400)[0], dam.Power(2))


n = st.slider("n", 1, 200, 50)
memory = stored().with_interaction(dam.Rectified(n))
run = memory.recall(dam.corrupt.flip(dam.to_spins(dam.load_digits("test", 500)[0][90]), 0.15))
traces = (
    go.Heatmap(z=run.final.reshape(28, 28)[::-1]),
    go.Bar(y=sorted(memory.activations(run.final), reverse=True)[:8]),
    go.Scatter(y=run.energies),
)
for index, (column, trace) in enumerate(zip(st.columns(3), traces, strict=True)):
    column.plotly_chart(go.Figure(trace, {"title": f"n = {n}"}), key=str(index))
