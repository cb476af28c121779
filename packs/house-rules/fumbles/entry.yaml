name: The fumble save
