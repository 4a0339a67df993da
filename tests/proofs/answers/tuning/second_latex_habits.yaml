- part: hw5 1a
  style: meticulous, a page, completes the square in the density, aligned displays
  answer: |
    **Joint distribution.** By the definition of correlation,
    $$
    \mathrm{Cov}(Y_x, Y_z) = \rho \sqrt{s} \sqrt{s} = \rho s ,
    $$
    so the pair $(Y_x, Y_z)$ is Gaussian with mean zero and covariance matrix
    $$
    \Sigma = \begin{pmatrix} s & \rho s \\ \rho s & s \end{pmatrix}.
    $$
    Suppose first that $\lvert \rho \rvert < 1$. Then $\det \Sigma = s^{2} \left( 1 - \rho^{2} \right)$, and
    $$
    \Sigma^{-1} = \frac{1}{s \left( 1 - \rho^{2} \right)} \begin{pmatrix} 1 & -\rho \\ -\rho & 1 \end{pmatrix}.
    $$

    **Conditioning.** Let $u$ denote a value of $Y_x$. The conditional density is the joint density divided by the marginal density of $Y_z$:
    $$
    p(u \mid y) = \frac{\sqrt{2 \pi s}}{2 \pi s \sqrt{1 - \rho^{2}}} \, \exp\!\left( -\frac{u^{2} - 2 \rho u y + y^{2}}{2 s \left( 1 - \rho^{2} \right)} + \frac{y^{2}}{2 s} \right).
    $$
    Up to the factor $-\tfrac{1}{2s}$, the exponent is
    $$
    \begin{aligned}
    \frac{u^{2} - 2 \rho u y + y^{2}}{1 - \rho^{2}} - y^{2}
      &= \frac{u^{2} - 2 \rho u y + y^{2} - \left( 1 - \rho^{2} \right) y^{2}}{1 - \rho^{2}} \\
      &= \frac{u^{2} - 2 \rho u y + \rho^{2} y^{2}}{1 - \rho^{2}} \\
      &= \frac{\left( u - \rho y \right)^{2}}{1 - \rho^{2}} .
    \end{aligned}
    $$
    Therefore
    $$
    p(u \mid y) = \frac{1}{\sqrt{2 \pi s \left( 1 - \rho^{2} \right)}} \, \exp\!\left( -\frac{\left( u - \rho y \right)^{2}}{2 s \left( 1 - \rho^{2} \right)} \right),
    $$
    which we recognise as a Gaussian density:
    $$
    \boxed{\, Y_x \mid Y_z = y \;\sim\; N\!\left( \rho y, \; s \left( 1 - \rho^{2} \right) \right) \,}
    $$

    **Interpretation.**

    1. If $\rho = 1$, the joint density does not exist, but $\mathrm{Var}(Y_x - Y_z) = 2s - 2 \rho s = 0$, so the labels agree almost surely. This matches the formula: we predict $y$, with no uncertainty.
    2. As $\rho \to 0$, the distribution tends to the prior $N(0, s)$. The observation tells us nothing about $Y_x$.
  right: |-
    + \rho^{2} y^{2}}
  wrong: |-
    - \rho^{2} y^{2}}

- part: hw5 1a
  style: one hurried line, no spaces, bare Var and Cov
  answer: |
    $Cov=\rho s$ so by gaussian conditioning $E[Y_x|Y_z=y]=\frac{\rho s}sy=\rho y$, $Var(Y_x|Y_z=y)=s-\frac{(\rho s)^2}s=s(1-\rho^2)$, ie $N(\rho y,s(1-\rho^2))$; $\rho=1$ means we know its exactly y, $\rho\to0$ means back to the prior N(0,s) and y is useless
  right: |-
    \frac{(\rho s)^2}s
  wrong: |-
    \frac{\rho s^2}s

- part: hw5 1a
  style: chatty, independent residual, operatorname, inline maths with one display
  answer: |
    I can never remember the block formula, so here is a way around it. Look at the leftover $R := Y_x - \rho Y_z$. It's linear in the labels, so $R$ and $Y_z$ are jointly Gaussian with mean zero. We know $\operatorname{Cov}(Y_x,Y_z)=\rho s$, so $\operatorname{Cov}(R,Y_z) = \operatorname{Cov}(Y_x,Y_z) - \rho\operatorname{Var}(Y_z) = \rho s - \rho s = 0$, and for jointly Gaussian variables that means independent! Its variance is

    $$\operatorname{Var}(R) = \operatorname{Var}(Y_x) - 2\rho\operatorname{Cov}(Y_x,Y_z) + \rho^2\operatorname{Var}(Y_z) = s - 2\rho^2 s + \rho^2 s = (1-\rho^2)s.$$

    Now $Y_x = \rho Y_z + R$. Seeing $Y_z=y$ freezes the first piece and does nothing to the second, so $Y_x \mid Y_z=y \sim \mathcal{N}\big(\rho y,\ (1-\rho^2)s\big)$.

    With $\rho=1$ there's no leftover at all, and we just copy $y$ with total confidence. As $\rho\to 0$ it's *all* leftover: we predict 0 with variance $s$, as if we had never looked.
  right: |-
    s - 2\rho^2 s + \rho^2 s
  wrong: |-
    s - 2\rho s + \rho^2 s

- part: hw5 1a
  style: plain text with unicode, no dollars, arrows
  answer: |
    corr = cov/(√s·√s) = ρ  →  cov = ρs
    joint is gaussian, mean (0,0), Σ = [[s, ρs], [ρs, s]]

    conditioning formula from class:
    mean = Σ₁₂ Σ₂₂⁻¹ y = ρs · (1/s) · y = ρy
    var = Σ₁₁ − Σ₁₂ Σ₂₂⁻¹ Σ₂₁ = s − ρ²s²/s = s(1 − ρ²)

    so Yx | Yz=y ~ N(ρy, s(1 − ρ²))

    ρ=1 → mean y, var 0, one label pins down the other
    ρ→0 → mean 0, var s, just the prior, learned nothing
  right: |-
    ρs · (1/s) · y
  wrong: |-
    ρs · s · y

- part: hw5 1a
  style: GP formulas in own notation, backslash-bracket displays, table for the limits
  answer: |
    Here \( k(x,x) = k(z,z) = s \) and \( k(x,z) = \rho s \), so

    \[ \left[\begin{array}{c} Y_x \\ Y_z \end{array}\right] \sim N\left( {\bf 0}, \left[\begin{array}{cc} s & \rho s \\ \rho s & s \end{array}\right] \right) \]

    Conditioning on \( Y_z = y \) gives a Gaussian \( N(\mu_*, \sigma_*^2) \), where

    \[ \mu_* = k(x,z) \, k(z,z)^{-1} y = \rho s \cdot s^{-1} \cdot y = \rho y \]

    \[ \sigma_*^2 = k(x,x) - k(x,z)^2 \, k(z,z)^{-1} = s - \rho^2 s^2 \cdot s^{-1} = s \, (1 - \rho)(1 + \rho) \]

    | case | mean | variance | meaning |
    |---|---|---|---|
    | \( \rho = 1 \) | \( y \) | \( 0 \) | the prediction is exact |
    | \( \rho \to 0 \) | \( 0 \) | \( s \) | no information, we fall back on the prior |
  right: |-
    k(x,x) - k(x,z)^2
  wrong: |-
    k(x,x) + k(x,z)^2

- part: hw5 1c
  style: meticulous, numbered steps, align with reasons, proof mark
  answer: |
    We use two properties of the base kernel, valid for all $a$ and $b$:

    - **(S)** $k(a, b) = k(b, a)$, since kernels are symmetric;
    - **(A)** $k(-a, b) = k(a, -b)$, by assumption.

    Taking $a = x$ and $b = -x$ in (A) gives $k(-x, -x) = k(x, x)$.

    **Step 1: the variances.** First,
    $$
    \mathrm{Var}(Y_x) = k_s(x, x) = k(x, x) + k(-x, x).
    $$
    Call this number $v$. It must be positive for the correlation to be defined. Next,

    \begin{align*}
    \mathrm{Var}(Y_{-x}) &= k_s(-x, -x) \\
      &= k(-x, -x) + k(x, -x) && \text{definition of } k_s \\
      &= k(x, x) + k(x, -x) && \text{by (A)} \\
      &= k(x, x) + k(-x, x) && \text{by (S)} \\
      &= v.
    \end{align*}

    **Step 2: the covariance.**

    \begin{align*}
    \mathrm{Cov}(Y_x, Y_{-x}) &= k_s(x, -x) \\
      &= k(x, -x) + k(-x, -x) && \text{definition of } k_s \\
      &= k(-x, x) + k(x, x) && \text{by (S) and (A)} \\
      &= v.
    \end{align*}

    **Step 3: the correlation.**
    $$
    \mathrm{Corr}(Y_x, Y_{-x}) = \frac{\mathrm{Cov}(Y_x, Y_{-x})}{\sqrt{\mathrm{Var}(Y_x)} \, \sqrt{\mathrm{Var}(Y_{-x})}} = \frac{v}{\sqrt{v} \, \sqrt{v}} = 1. \qquad \blacksquare
    $$

    **Consequence.** Two zero-mean labels with equal variances and correlation $1$ are equal almost surely, by part (a). They remain equal after we condition on the training data, so
    $$
    m(-x) = \mathrm{E}[Y_{-x} \mid \text{data}] = \mathrm{E}[Y_x \mid \text{data}] = m(x).
    $$
    The predictive mean is an *even* function, whatever the data are.
  right: |-
    k(x, -x) + k(-x, -x) &&
  wrong: |-
    k(x, -x) + k(-x, x) &&

- part: hw5 1c
  style: two terse lines, shows the kernel is even
  answer: |
    $k_s(-x,z)=k(-x,z)+k(x,z)=k_s(x,z)$, and by symmetry same in the 2nd arg, so the cov and both vars all equal $k_s(x,x)$ and $Corr=k_s(x,x)/\sqrt{k_s(x,x)^2}=1$.
    mean is a linear combo of the $k_s(x,x_i)$ so $m(-x)=m(x)$, even
  right: |-
    \sqrt{k_s(x,x)^2}
  wrong: |-
    \sqrt{k_s(x,x)}

- part: hw5 1c
  style: abbreviations a and b, bullets, text operators, dfrac
  answer: |
    Let $a = k(x,x)$ and $b = k(x,-x)$. Symmetry gives $k(-x,x) = b$, and the assumption with $z=-x$ gives $k(-x,-x) = a$. Then:

    * $\text{Var}[Y_x] = k(x,x) + k(-x,x) = a + b$
    * $\text{Var}[Y_{-x}] = k(-x,-x) + k(x,-x) = a + b$
    * $\text{Cov}[Y_x, Y_{-x}] = k(x,-x) + k(-x,-x) = b + a$

    $\Rightarrow \text{Corr}[Y_x, Y_{-x}] = \dfrac{b+a}{\sqrt{(a+b)(a+b)}} = 1$ ✓

    So seeing a label at $x$ is the same as seeing it at $-x$ too. The predictive mean is mirror symmetric about the vertical axis, $m(x) = m(-x)$.
  right: |-
    \sqrt{(a+b)(a+b)}
  wrong: |-
    \sqrt{(a+b)+(a+b)}

- part: hw5 1c
  style: sloppy, words inside maths, bare cov and var, lost subscript braces, line breaks in one display
  answer: |
    $$ cov(Y_x,Y_-x) = k_s(x,-x) = k(x,-x)+k(-x,-x) \\
    = k(-x,x)+k(x,x) \ \ (by\ the\ assumption,\ twice) \\
    = k_s(x,x) = var(Y_x) $$
    other variance
    $$ var(Y_-x) = k_s(-x,-x) = k(-x,-x)+k(x,-x) $$
    same two terms as the cov!! so all 3 are equal
    $$ corr = {var(Y_x) \over \sqrt{var(Y_x)*var(Y_x)}} = 1 $$
    same variance + corr 1 => by 1a theyre the same label, so pred. mean is symetric around 0 (m(x)=m(-x))
  right: |-
    = k(-x,x)+k(x,x)
  wrong: |-
    = k(-x,x)-k(x,x)

- part: hw5 1c
  style: variance of the difference, prose with eqnarray and vector notation
  answer: |
    I will show something stronger, that the difference $\Delta = Y_x - Y_{-x}$ has no variance. Because $k(-x,z)=k(x,-z)$ for all $z$, we have both $k(-x,x)=k(x,-x)$ and $k(-x,-x)=k(x,x)$. Hence

    \begin{eqnarray*}
    {\rm Var}(\Delta) & = & k_s(x,x) + k_s(-x,-x) - 2k_s(x,-x) \\
    & = & \bigl[k(x,x)+k(-x,x)\bigr] + \bigl[k(-x,-x)+k(x,-x)\bigr] \\
    & & {} - 2\bigl[k(x,-x)+k(-x,-x)\bigr] \\
    & = & k(x,x) - k(-x,-x) + k(-x,x) - k(x,-x) \\
    & = & 0.
    \end{eqnarray*}

    Its mean is also zero, so $Y_{-x} = Y_x$ with probability one, and (for a label whose variance is not zero)
    $${\rm Corr}(Y_x,Y_{-x}) = {\rm Corr}(Y_x,Y_x) = \frac{{\rm Var}(Y_x)}{{\rm Var}(Y_x)} = 1.$$

    For the mean, write $m(x) = \sum_{j=1}^{n} \alpha_j k_s(x,x_j)$, where $\boldsymbol{\alpha} = \mathbf{K}^{-1}\mathbf{y}$ does not depend on $x$. Then
    $$m(-x) = \sum_{j=1}^{n} \alpha_j \bigl[k(-x,x_j) + k(x,x_j)\bigr] = m(x),$$
    so the fitted curve is even.
  right: |-
    - 2k_s(x,-x)
  wrong: |-
    - k_s(x,-x)

- part: hw5 2a
  style: meticulous, a page, add and subtract, tagged equations and underbrace
  answer: |
    **Claim.** The loss is least at the weighted means
    $$
    T_L^{\star} = \frac{\sum_{i \in L} w_i \, y_i}{\sum_{i \in L} w_i}, \qquad
    T_R^{\star} = \frac{\sum_{i \in R} w_i \, y_i}{\sum_{i \in R} w_i},
    $$
    and nowhere else.

    *Proof.* The first sum in the loss depends only on $T_L$, and the second only on $T_R$, so we may minimise them separately. Consider the left side, and define
    $$
    \ell(T) := \sum_{i \in L} w_i \left( y_i - T \right)^{2}.
    $$
    We first observe that the weighted residuals about $T_L^{\star}$ cancel:
    $$
    \sum_{i \in L} w_i \left( y_i - T_L^{\star} \right) = \sum_{i \in L} w_i \, y_i - T_L^{\star} \sum_{i \in L} w_i = 0. \tag{1}
    $$
    Now let $T \in \mathbb{R}$ be arbitrary. Adding and subtracting $T_L^{\star}$,
    $$
    \begin{aligned}
    \ell(T) &= \sum_{i \in L} w_i \Bigl[ \left( y_i - T_L^{\star} \right) + \left( T_L^{\star} - T \right) \Bigr]^{2} \\[4pt]
      &= \sum_{i \in L} w_i \left( y_i - T_L^{\star} \right)^{2}
         + 2 \left( T_L^{\star} - T \right) \underbrace{\sum_{i \in L} w_i \left( y_i - T_L^{\star} \right)}_{=\,0 \text{ by (1)}} \\
      &\qquad + \sum_{i \in L} w_i \left( T_L^{\star} - T \right)^{2} \\[4pt]
      &= \ell(T_L^{\star}) + \left( T_L^{\star} - T \right)^{2} \sum_{i \in L} w_i .
    \end{aligned}
    \tag{2}
    $$
    Every weight is positive, so the last term of (2) is non-negative, and vanishes only when $T = T_L^{\star}$. Thus
    $$
    \ell(T) \geq \ell(T_L^{\star}) \quad \text{for all } T,
    $$
    with equality only at $T_L^{\star}$. The same argument, with $R$ in place of $L$, handles the right side. $\square$

    *Remark.* If a side has no points, its sum is empty and its value does not matter.
  right: |-
    \left( T_L^{\star} - T \right)^{2} \sum_{i \in L} w_i .
  wrong: |-
    \left( T_L^{\star} - T \right)^{2} \sum_{i \in R} w_i .

- part: hw5 2a
  style: one line, derivative, implication arrows
  answer: |
    Sides are independent, and on each $\frac d{dT}\sum w_i(y_i-T)^2=-2\sum w_i(y_i-T)=0\iff T=\sum w_iy_i/\sum w_i$ (sums over L for $T_L$, R for $T_R$), global min since the 2nd deriv is $2\sum w_i>0$ everywhere.
  right: |-
    =-2\sum w_i(y_i-T)
  wrong: |-
    =-2\sum w_i(y_i+T)

- part: hw5 2a
  style: gradient and Hessian, one display per step, limits on sums, cdot
  answer: |
    Call the loss $J(T_L,T_R)$. Partial derivatives:

    $$\frac{\partial J}{\partial T_L} = \sum\limits_{i\in L} 2\cdot w_i\cdot (T_L - y_i)$$

    $$= 2\cdot T_L\cdot\sum\limits_{i\in L} w_i - 2\cdot\sum\limits_{i\in L} w_i\cdot y_i$$

    and likewise

    $$\frac{\partial J}{\partial T_R} = 2\cdot T_R\cdot\sum\limits_{i\in R} w_i - 2\cdot\sum\limits_{i\in R} w_i\cdot y_i$$

    Set both to zero:

    $$\hat{T}_L = \frac{\sum\limits_{i\in L} w_i\cdot y_i}{\sum\limits_{i\in L} w_i} \quad\text{and}\quad \hat{T}_R = \frac{\sum\limits_{i\in R} w_i\cdot y_i}{\sum\limits_{i\in R} w_i}$$

    Check that it is a minimum:

    $$\nabla^2 J = \begin{bmatrix} 2\sum_{i\in L} w_i & 0 \\ 0 & 2\sum_{i\in R} w_i \end{bmatrix}$$

    The weights are positive, so this is positive definite everywhere. So $J$ is strictly convex and its only stationary point is the global minimum.
  right: |-
    - 2\cdot\sum\limits_{i\in L} w_i\cdot y_i
  wrong: |-
    - \sum\limits_{i\in L} w_i\cdot y_i

- part: hw5 2a
  style: code-like ascii in an indented block, parabola vertex
  answer: |
    (sorry no latex) TL and TR dont interact so just do one side

        f(T) = sum w_i*(y_i - T)^2
             = sum w_i*(y_i^2 - 2*y_i*T + T^2)
             = A*T^2 - 2*B*T + C

    with `A = sum(w_i)`, `B = sum(w_i*y_i)`, `C = sum(w_i*y_i^2)`. complete the square

        f(T) = A*(T - B/A)^2 + C - B^2/A

    A > 0 so the first term is >= 0 and its only 0 at T = B/A, rest has no T in it. so TL = weighted avg of the y's on the left, TR = weighted avg of the y's on the right
  right: |-
    A*(T - B/A)^2
  wrong: |-
    (T - B/A)^2

- part: hw5 2a
  style: perturbation argument, Sigma for sum, dollars opened and closed mid-equation
  answer: |
    Guess: weighted mean $\bar y$ = $\frac{\Sigma w_i y_i}{\Sigma w_i}$ of the side (over L for T$_L$, over R for T$_R$). Each T only shows up in its own sum so I can check one side at a time.

    Any other value is $T=\bar y+\epsilon$ with $\epsilon \neq 0$, then
    loss = $\Sigma w_i (y_i-\bar y-\epsilon)^2$
    = $\Sigma w_i (y_i-\bar y)^2$ - $2\epsilon \Sigma w_i(y_i-\bar y)$ + $\epsilon^2 \Sigma w_i$
    middle one dies because $\Sigma w_i y_i$ = $\bar y \Sigma w_i$, so
    loss = $\Sigma w_i (y_i-\bar y)^2 + \epsilon^2\Sigma w_i$ > $\Sigma w_i (y_i-\bar y)^2$

    $\therefore$ moving away from $\bar y$ always makes it worse. QED
  right: |-
    + $\epsilon^2 \Sigma w_i$
  wrong: |-
    + $\epsilon \Sigma w_i$

- part: hw5 2c
  style: meticulous, equation and split environments, both sides, numerical check
  answer: |
    Let $S \in \{L, R\}$ be a side, and write
    $$
    W_S = \sum_{i \in S} w_i, \qquad P_S = \sum_{i \in S} w_i y_i, \qquad Q_S = \sum_{i \in S} w_i y_i^{2}.
    $$
    The side is not empty and the weights are positive, so $W_S > 0$. By 2a, its best value is $T_S = P_S / W_S$.

    For any value $T$, expanding the square gives

    \begin{equation}
    \begin{split}
    \mathcal{L}_S(T) &= \sum_{i \in S} w_i \, (y_i - T)^{2} \\
      &= \sum_{i \in S} w_i y_i^{2} \;-\; 2T \sum_{i \in S} w_i y_i \;+\; T^{2} \sum_{i \in S} w_i \\
      &= Q_S - 2 T P_S + T^{2} W_S .
    \end{split}
    \end{equation}

    Substituting the best value,

    \begin{equation}
    \begin{split}
    \mathcal{L}_S(T_S) &= Q_S - 2 \, \frac{P_S}{W_S} \, P_S + \left( \frac{P_S}{W_S} \right)^{\!2} W_S \\
      &= Q_S - \frac{2 P_S^{2}}{W_S} + \frac{P_S^{2}}{W_S} \\
      &= \boxed{Q_S - \frac{P_S^{2}}{W_S}} \, .
    \end{split}
    \end{equation}

    The loss of the whole cut is therefore
    $$
    \mathcal{L}_L(T_L) + \mathcal{L}_R(T_R) = Q_L + Q_R - \frac{P_L^{2}}{W_L} - \frac{P_R^{2}}{W_R}.
    $$

    *Check.* Take labels $0$ and $3$, with weights $1$ and $2$. The three summaries are $3$, $6$ and $18$, so the formula gives $18 - 36/3 = 6$. Directly, the weighted mean is $2$, and the loss is $1 \cdot (0 - 2)^{2} + 2 \cdot (3 - 2)^{2} = 6$.
  right: |-
    \left( \frac{P_S}{W_S} \right)^{\!2} W_S
  wrong: |-
    \left( \frac{P_S}{W_S} \right) W_S

- part: hw5 2c
  style: one formula and no words
  answer: |
    $T=P/W \implies \sum w_i(y_i-T)^2=Q-2TP+T^2W=Q-2P^2/W+P^2/W=Q-P^2/W$
  right: |-
    Q-2TP+T^2W
  wrong: |-
    Q-TP+T^2W

- part: hw5 2c
  style: weighted variance, prose, blackboard E and tfrac
  answer: |
    Think of $q_i = w_i / W$ as probabilities on the points of the side (they are positive and add up to one). Under $q$ the label has $\mathbb E_q[y] = \tfrac PW$ and $\mathbb E_q[y^2] = \tfrac QW$. By 2a the side predicts exactly this mean, so its loss is just a rescaled variance:
    $$\textrm{loss} = W \sum_i q_i \big(y_i - \mathbb E_q[y]\big)^2 = W\big(\mathbb E_q[y^2] - \mathbb E_q[y]^2\big) = W\Big(\frac QW - \frac{P^2}{W^2}\Big) = Q - \frac{P^2}W.$$
    This is nice because three running sums are all we need to score a cut.
  right: |-
    \frac{P^2}{W^2}
  wrong: |-
    \frac{P^2}{W}

- part: hw5 2c
  style: hurried, unicode sums, no subscripts, remarks after arrows
  answer: |
    best T = P/W from a)

    loss = Σ wi(yi - T)²
    = Σ wi yi (yi - T) - T Σ wi (yi - T)   <- split off one factor
    = (Q - TP) - T(P - TW)
    = Q - TP   <- since TW = P
    = Q - P²/W

    same thing for L and R, add them for the total
  right: |-
    = (Q - TP) - T(P - TW)
  wrong: |-
    = (Q + TP) - T(P - TW)

- part: hw5 2c
  style: substitutes first, equation-editor LaTeX with extra braces, a display per line
  answer: |
    Left side, plugging in ${{T}_{L}}=\frac{{{P}_{L}}}{{{W}_{L}}}$ from the previous part:

    $$Los{{s}_{L}}=\sum\nolimits_{i\in L}{{{w}_{i}}{{\left( {{y}_{i}}-\frac{{{P}_{L}}}{{{W}_{L}}} \right)}^{2}}}$$
    $$=\frac{1}{W_{L}^{2}}\sum\nolimits_{i\in L}{{{w}_{i}}{{\left( {{W}_{L}}{{y}_{i}}-{{P}_{L}} \right)}^{2}}}$$
    $$=\frac{1}{W_{L}^{2}}\left( W_{L}^{2}{{Q}_{L}}-2{{W}_{L}}P_{L}^{2}+P_{L}^{2}{{W}_{L}} \right)$$
    $$=\frac{{{W}_{L}}{{Q}_{L}}-P_{L}^{2}}{{{W}_{L}}}$$

    The right side is identical, $Los{{s}_{R}}=\frac{{{W}_{R}}{{Q}_{R}}-P_{R}^{2}}{{{W}_{R}}}$. Dividing is fine since no side is empty.
  right: |-
    {{W}_{L}}{{Q}_{L}}-P_{L}^{2}
  wrong: |-
    P_{L}^{2}-{{W}_{L}}{{Q}_{L}}

- part: hw1 1d
  style: meticulous, a page, scheme as a list, aligned proof, finite-sample remark
  answer: |
    **Scheme.**

    1. Compute the constant $W = \sum_{(x, y)} c(y) \, D(x, y)$, which is positive.
    2. Define $D'(x, y) = \dfrac{c(y) \, D(x, y)}{W}$. These numbers are non-negative and sum to one.
    3. Draw a large i.i.d. sample from $D'$, as in 1c.
    4. Call `learn(X, y)` on the sample, and return its classifier.

    **Lemma.** For every classifier $h$, we have $\mathrm{err}_{D'}(h) = \rho(h) / W$.

    *Proof.*
    $$
    \begin{aligned}
    \mathrm{err}_{D'}(h)
      &= \sum_{(x, y)} D'(x, y) \, \mathbf{1}\bigl( h(x) \neq y \bigr) \\
      &= \sum_{(x, y)} \frac{c(y) \, D(x, y)}{W} \, \mathbf{1}\bigl( h(x) \neq y \bigr) \\
      &= \frac{1}{W} \, \mathrm{E}_{(x, y) \sim D}\Bigl[ c(y) \, \mathbf{1}\bigl( h(x) \neq y \bigr) \Bigr] \\
      &= \frac{\rho(h)}{W}. \qquad \square
    \end{aligned}
    $$

    **Theorem.** If $h^{*}$ minimises $\mathrm{err}_{D'}$, then it minimises $\rho$.

    *Proof.* Let $h$ be any classifier. Since $W > 0$ does not depend on the classifier,
    $$
    \rho(h^{*}) = W \, \mathrm{err}_{D'}(h^{*}) \leq W \, \mathrm{err}_{D'}(h) = \rho(h). \qquad \square
    $$

    **Remark on sampling.** The black box minimises the error on the sample, rather than under $D'$ itself. The table is finite, so by the law of large numbers the sample error converges to $\mathrm{err}_{D'}$ for all classifiers at once. If the two differ by at most $\varepsilon$ for every classifier, then the returned $\hat{h}$ satisfies
    $$
    \rho(\hat{h}) \leq \rho(h^{*}) + 2 W \varepsilon .
    $$
    There are only finitely many ways to label the rows, so for small enough $\varepsilon$ the classifier $\hat{h}$ is exactly optimal.
  right: |-
    \frac{1}{W} \, \mathrm{E}_{(x, y) \sim D}
  wrong: |-
    \frac{1}{W} \, \mathrm{E}_{(x, y) \sim D'}

- part: hw1 1d
  style: one run-on line by rows, bare err
  answer: |
    resample lots of rows w.p. $p'_i=p_ic(y_i)/W$ ($W=\sum p_ic(y_i)$) and run learn on that, it minimizes (for a big sample) $err_{D'}(h)=\sum p'_i1(h(x_i)\ne y_i)=\frac1W\sum p_ic(y_i)1(h(x_i)\ne y_i)=\rho(h)/W$ and W is a positive const so same argmin as $\rho$
  right: |-
    \frac1W\sum p_ic(y_i)1(
  wrong: |-
    \frac1W\sum p_i1(

- part: hw1 1d
  style: rejection sampling, false positives and negatives, code block, Pr
  answer: |
    Keep every positive, and throw away 90% of the negatives:

    ```python
    idx = rng.choice(len(p), size=N, p=p)    # N large
    keep = (y[idx] == 1) | (rng.random(N) < 0.1)
    h = learn(X[idx][keep], y[idx][keep])
    ```

    Why it works: a draw survives with probability $W = \Pr_D[y=1] + 0.1\Pr_D[y=0]$, so by Bayes the survivors follow

    $$D'(x,y) = \begin{cases} D(x,y)/W & \text{if } y=1 \\ 0.1\,D(x,y)/W & \text{if } y=0 \end{cases}$$

    Let $FN = \Pr_D[h(x)=0, y=1]$ and $FP = \Pr_D[h(x)=1, y=0]$, so that $\rho(h) = FN + 0.1\,FP$. Then

    $$\text{err}_{D'}(h) = \sum_{x: h(x)=0} D'(x,1) + \sum_{x: h(x)=1} D'(x,0) = \frac{FN}{W} + \frac{0.1\,FP}{W} = \frac{\rho(h)}{W}$$

    With N large the sample error is the error under $D'$, which the box makes as small as possible. Dividing by a fixed $W>0$ doesn't change which $h$ is best, so it has the least $\rho$ as well.
  right: |-
    \frac{FN}{W} + \frac{0.1\,FP}{W}
  wrong: |-
    \frac{0.1\,FN}{W} + \frac{FP}{W}

- part: hw1 1d
  style: sloppy plain text, contradiction, != and =>
  answer: |
    scheme: multiply each p[i] by c(y[i]), divide by the total W to get p', draw a huge sample from p' (so sample error ~ true error), give it to learn. call the output h0

    for any h,
    rho(h) = sum_i p[i] * c(y[i]) * 1(h(x[i]) != y[i])
    = sum_i W * p'[i] * 1(h(x[i]) != y[i])
    = W * err_D'(h)

    suppose some h1 had rho(h1) < rho(h0) => divide by W>0 => err_D'(h1) < err_D'(h0). but the box gave us the one w/ least plain error, contradiction. so h0 minimises rho
  right: |-
    = W * err_D'(h)
  wrong: |-
    = err_D'(h) / W

- part: hw1 1d
  style: own macros, set of mistakes, argmin chain, D prime spelt out
  answer: |
    $\newcommand{\err}{\operatorname{err}} \DeclareMathOperator*{\argmin}{arg\,min}$
    Put $W \triangleq \sum_{j=1}^n c(y_j)p_j$ and $p^\prime_i \triangleq c(y_i)p_i/W$. I feed the black box a sample from $D^\prime$, large enough that its row frequencies can be taken to be the $p^\prime_i$, and output whatever comes back.

    Write $M(h) = \{\, i : h(x_i) \not= y_i \,\}$ for the rows that $h$ gets wrong. Then
    $$\begin{gathered}
    \err_{D^\prime}(h) = \sum_{i \in M(h)} p^\prime_i = W^{-1} \sum_{i \in M(h)} c(y_i)p_i = W^{-1}\rho(h) \\
    \Longrightarrow\quad \argmin_h \err_{D^\prime}(h) = \argmin_h W^{-1}\rho(h) \overset{(*)}{=} \argmin_h \rho(h),
    \end{gathered}$$
    where $(*)$ holds because $W^{-1}$ is positive and the same for all $h$. The box returns a member of the set on the left, hence a minimiser of $\rho$. ∎
  right: |-
    W^{-1} \sum_{i \in M(h)} c(y_i)p_i
  wrong: |-
    W^{-1} \sum_{i \notin M(h)} c(y_i)p_i

- part: hw1 3
  style: meticulous, a page, add and subtract, then averages over x
  answer: |
    **Answer.** The best guess is the conditional mean,
    $$
    \mu(x) := \mathrm{E}[\, Y \mid x \,] = \sum_{y} y \, p(y \mid x).
    $$

    **Proof for a fixed $x$.** Let $g$ be any guess. Given $X = x$, both $g$ and $\mu(x)$ are constants, so
    $$
    \begin{align}
    \mathrm{E}\left[ (Y - g)^{2} \,\middle|\, x \right]
      &= \mathrm{E}\left[ \bigl( (Y - \mu(x)) + (\mu(x) - g) \bigr)^{2} \,\middle|\, x \right] \nonumber \\
      &= \mathrm{E}\left[ (Y - \mu(x))^{2} \,\middle|\, x \right] + 2 \, (\mu(x) - g) \, \mathrm{E}\left[ Y - \mu(x) \,\middle|\, x \right] + (\mu(x) - g)^{2}. \tag{1}
    \end{align}
    $$
    The middle term vanishes, because by linearity
    $$
    \mathrm{E}\left[ Y - \mu(x) \,\middle|\, x \right] = \mathrm{E}[\, Y \mid x \,] - \mu(x) = 0.
    $$
    The first term of (1) is the conditional variance, so
    $$
    \mathrm{E}\left[ (Y - g)^{2} \,\middle|\, x \right] = \mathrm{Var}(Y \mid x) + (\mu(x) - g)^{2} \geq \mathrm{Var}(Y \mid x), \tag{2}
    $$
    with equality if and only if $g = \mu(x)$.

    **Over all inputs.** For any rule $g(\cdot)$, we factor $p(x, y) = p(x) \, p(y \mid x)$ and apply (2):
    $$
    \begin{align*}
    \mathrm{E}\left[ (Y - g(X))^{2} \right]
      &= \sum_{x} \sum_{y} p(x, y) \, (y - g(x))^{2} \\
      &= \sum_{x} p(x) \sum_{y} p(y \mid x) \, (y - g(x))^{2} \\
      &\geq \sum_{x} p(x) \, \mathrm{Var}(Y \mid x) \\
      &= \mathrm{E}\left[ (Y - \mu(X))^{2} \right].
    \end{align*}
    $$
    Hence no rule has less loss than $\mu$. $\blacksquare$
  right: |-
    \sum_{x} p(x) \sum_{y} p(y \mid x)
  wrong: |-
    \sum_{x} p(x) \sum_{y} p(x, y)

- part: hw1 3
  style: one line, bare E and bars
  answer: |
    $E[(Y-g)^2|x]=E[Y^2|x]-2gE[Y|x]+g^2=(g-E[Y|x])^2+Var(Y|x)$, last term has no g and the square is $\ge0$, so $g=E[Y|x]$ is best.
  right: |-
    -2gE[Y|x]
  wrong: |-
    +2gE[Y|x]

- part: hw1 3
  style: calculus with sums, numbered list, displaystyle inline
  answer: |
    1) Fix x. The loss is $\displaystyle L(g)=\sum_y p(y|x)(y-g)^2$

    2) Differentiate: $\displaystyle L'(g)=\sum_y -2p(y|x)(y-g) = 2g\sum_y p(y|x) - 2\sum_y y p(y|x)$

    3) Probabilities add to 1, so $L'(g) = 2g - 2\mathbb{E}[Y|x]$

    4) $L'(g)=0 \Leftrightarrow g=\mathbb{E}[Y|x]$

    5) $L''(g)=2>0$ for all g $\rightarrow$ strictly convex $\rightarrow$ this is the only global min

    **Best guess:** $\displaystyle g(x)=\mathbb{E}[Y|x]=\frac{\sum_y y p(x,y)}{\sum_y p(x,y)}$
  right: |-
    - 2\sum_y y p(y|x)
  wrong: |-
    - 2\sum_y p(y|x)

- part: hw1 3
  style: sloppy half-LaTeX, difference of squares, E with round brackets
  answer: |
    its the mean, m = E(Y|x). take any other guess g and subtract the losses, using a^2-b^2=(a-b)(a+b)

    $E((Y-g)^2|x) - E((Y-m)^2|x)$
    $= E( (m-g)(2Y-g-m) |x)$
    $= (m-g)*(2m-g-m)$ (m,g are just numbers once x is known)
    $= (m-g)^2 >= 0$

    so g cant do better than m, and thats true for evry x
  right: |-
    (2Y-g-m)
  wrong: |-
    (2Y-g+m)

- part: hw1 3
  style: physicist, integrals and angle brackets, prose
  answer: |
    I write $\langle f \rangle_x \equiv \int f(y)\,p(y\vert x)\,{\rm d}y$ for an average at fixed $x$ (read the integral as a sum if $Y$ is discrete). The loss is then the moment of inertia of the distribution about the point $g$, so we expect the centre of mass to win. Indeed,

    $$ I(g) = \int (y-g)^2\,p(y\vert x)\,{\rm d}y
            = \langle y^2 \rangle_x - 2g\,\langle y \rangle_x + g^2 ~, $$

    using normalisation. In particular $I(\langle y \rangle_x) = \langle y^2 \rangle_x - \langle y \rangle_x^2$, and subtracting gives the parallel axis theorem,

    $$ I(g) - I(\langle y \rangle_x) = g^2 - 2g\,\langle y \rangle_x + \langle y \rangle_x^2
            = \left( g - \langle y \rangle_x \right)^2 \geqslant 0 ~. $$

    So nothing beats $g(x) = \langle y \rangle_x = {\rm E}[Y \vert x]$, and any other guess is strictly worse.
  right: |-
    \langle y^2 \rangle_x - \langle y \rangle_x^2
  wrong: |-
    \langle y \rangle_x^2 - \langle y^2 \rangle_x
