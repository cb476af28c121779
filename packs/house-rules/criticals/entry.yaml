name: Confirmed criticals
